// Loads modules of the client, which are TypeScript, into Node.
import { build } from "esbuild";
import { fileURLToPath } from "node:url";

/** Returns the exports of them all. The paths start from src. */
export async function importSources(...paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("");
  const resolveDir = fileURLToPath(new URL("../../src", import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
