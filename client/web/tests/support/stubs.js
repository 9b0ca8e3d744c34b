// Loads the generated stubs, which are TypeScript, into Node.
import { build } from "esbuild";
import { fileURLToPath } from "node:url";

export async function importStubs(name) {
  const entry = fileURLToPath(new URL(`../../src/generated/parlour/v1/${name}.ts`, import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
