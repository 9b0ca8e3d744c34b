// Which of the client's folders may import from which.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { it } from "node:test";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));
/** Lowest first. Every other folder is a group of pages, which is above them all. */
const LAYERS = ["ui", "generated", "api", "players", "games", "shared"];

function mayImport(file, imported) {
  const [from, to] = [file, imported].map((path) => path.split("/")[0]);
  if (from === to || imported === "api/failure") return true;
  return LAYERS.includes(to) && (!LAYERS.includes(from) || LAYERS.indexOf(to) < LAYERS.indexOf(from));
}

export function layerTests() {
  it("imports only from a file's own folder and from lower layers", () => {
    const files = readdirSync(SOURCE, { recursive: true }).filter((file) => /\/.*\.tsx?$/.test(file));
    assert.ok(files.length > 100);
    const wrong = files.flatMap((file) =>
      [...readFileSync(join(SOURCE, file), "utf8").matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)]
        .map(([, path]) => join(dirname(file), path))
        .filter((imported) => !mayImport(file, imported))
        .map((imported) => `${file} imports ${imported}`),
    );
    assert.deepEqual(wrong, []);
  });
}
