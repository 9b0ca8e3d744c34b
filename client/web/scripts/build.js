// Bundles the client into flat files, in dist or in the folder named by the first argument.
import { build } from "esbuild";
import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = resolve(process.argv[2] ?? `${root}dist`);

await build({
  absWorkingDir: root,
  entryPoints: { app: "src/main.tsx" },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  loader: { ".woff2": "file" },
  assetNames: "display",
  target: ["es2020", "safari15", "chrome90", "firefox90"],
  logLevel: "warning",
});
cpSync(`${root}public`, outdir, { recursive: true });
