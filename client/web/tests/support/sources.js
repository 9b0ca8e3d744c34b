// Loads modules of the client, which are TypeScript, into Node.
import { build } from "esbuild";
import { fileURLToPath } from "node:url";
import { compiled, readLanguages } from "../../scripts/messages.js";
import "./fake_page.js";

const texts = Object.fromEntries(
  Object.entries(readLanguages().en).map(([id, text]) => [id, compiled(text)]),
);

/** Returns the exports of them all. The paths start from src. */
export async function importSources(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("");
  const resolveDir = fileURLToPath(new URL("../../src", import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    format: "esm",
    write: false,
    // Here a message is found by its id, and not by a place in a list.
    define: { LANGUAGE_NAMES: "{}", MESSAGES: JSON.stringify({ texts, refusals: {} }) },
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
