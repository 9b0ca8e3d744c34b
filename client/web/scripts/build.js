// Bundles the client into flat files, in dist or in the folder named by the first argument.
import { build } from "esbuild";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { writeManual } from "./manual.js";
import { CALL, readLanguages, writeMessages } from "./messages.js";
import { notices } from "./notices.js";
import { protoArchive, wheel } from "./packages.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = resolve(process.argv[2] ?? `${root}dist`);
const main = `${root}src/main.tsx`;

/**
 * esbuild makes a file for each set of pages that share some code, which would cut a first visit into dozens
 * of files that compress badly. This makes every lazy page import the main module, so that all that a first
 * visit needs is shared by the same set and stays in one file.
 */
const keepMainTogether = {
  name: "keep-main-together",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") return { namespace: "lazy", path: resolve(resolveDir, path) };
    });
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import ${JSON.stringify(main)}; export * from ${JSON.stringify(path)};`,
      resolveDir: root,
    }));
  },
};

const python = wheel(`${root}../python`);
const languages = readLanguages();
const byLanguage = (describe) =>
  JSON.stringify(
    Object.fromEntries(Object.entries(languages).map(([code, messages]) => [code, describe(messages)])),
  );
const define = {
  PYTHON_WHEEL: JSON.stringify(python.name),
  LANGUAGE_NAMES: byLanguage((messages) => messages["language.name"]),
};
const target = ["es2020", "safari15.4", "chrome98", "firefox98"];

/** The styles of the pages that few visitors open. They go in pages.css, which the router fetches for them. */
const pageStyles = new Set();
const keepPageStylesApart = {
  name: "keep-page-styles-apart",
  setup(bundler) {
    bundler.onLoad({ filter: /\/src\/(admin|compete|teach|tools)\/.*\.css$/ }, ({ path }) => {
      pageStyles.add(path);
      return { contents: "", loader: "css" };
    });
  },
};

/** Lucide's index would put the icons of every page into a first visit, so each is imported from its own file. */
const ICONS = `${root}node_modules/lucide-preact/dist/esm`;
const iconFiles = new Map(
  [...readFileSync(`${ICONS}/lucide-preact.mjs`, "utf8").matchAll(/as (\w+)(?=.* from '.(.*)')/g)].map(
    ([, name, file]) => [name, ICONS + file],
  ),
);
const importIcons = (_, names) =>
  names
    .split(",")
    .map((name) => name.trim().split(" as "))
    .filter(([name]) => name && !name.startsWith("type "))
    .map(([name, alias = name]) => `import ${alias} from ${JSON.stringify(iconFiles.get(name))};`)
    .join("");

/** Each message's id becomes its place in this list, which is shorter. */
const messageIds = Object.keys(languages.en).filter((id) => !/^(refusal|language)\./.test(id));
const shortenSources = {
  name: "shorten-sources",
  setup(bundler) {
    bundler.onLoad({ filter: /\/web\/src\/.*\.tsx?$/, namespace: "file" }, ({ path }) => ({
      loader: path.endsWith("x") ? "tsx" : "ts",
      contents: readFileSync(path, "utf8")
        .replace(/^import \{([^}]*)\} from "lucide-preact";/m, importIcons)
        .replace(CALL, (_, call, id) => call + messageIds.indexOf(id)),
    }));
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: { app: main },
  outdir,
  write: false,
  metafile: true,
  bundle: true,
  splitting: true,
  minify: true,
  legalComments: "none", // They are in notices.txt.
  format: "esm",
  loader: { ".woff2": "file", ".txt": "text" },
  define,
  alias: {
    starters: `${root}../python/parlour/starters`,
    // The messages are parsed here, so the page needs no parser.
    "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/lib/no-parser.js",
  },
  external: ["/assets/*"],
  assetNames: "display",
  chunkNames: "[name]-[hash]",
  plugins: [keepMainTogether, keepPageStylesApart, shortenSources],
  target,
  logLevel: "warning",
});

mkdirSync(outdir, { recursive: true });
for (const { path, contents } of outputFiles) {
  // app.css has the styles of the other lazy parts too, so nothing would load their own copies.
  if (!path.endsWith(".css") || basename(path) === "app.css") writeFileSync(path, contents);
}
const imports = [...pageStyles].sort().map((path) => `@import ${JSON.stringify(path)};`);
await build({
  stdin: { contents: imports.join("\n"), loader: "css", resolveDir: root },
  outfile: `${outdir}/pages.css`,
  bundle: true,
  minify: true,
  target,
});
// The worker may load no script, so it is one file with all of Pyodide's.
const pyodide = `${root}node_modules/pyodide`;
const { info } = JSON.parse(readFileSync(`${pyodide}/pyodide-lock.json`, "utf8"));
await build({
  entryPoints: [`${root}src/tools/code/python/worker.ts`],
  outfile: `${outdir}/python_worker.js`,
  bundle: true,
  minify: true,
  format: "esm",
  external: ["node:*", "ws"],
  loader: { ".py": "text" },
  define: { PYODIDE_INFO: JSON.stringify(info) },
  logLevel: "error",
});
for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"])
  cpSync(`${pyodide}/${name}`, `${outdir}/${name}`);

writeFileSync(`${outdir}/${python.name}`, python.bytes);
writeFileSync(`${outdir}/protos.zip`, protoArchive(`${root}../../proto`));
writeManual(`${root}../../docs`, outdir, python.name);
writeFileSync(`${outdir}/notices.txt`, notices(root, metafile));
cpSync(`${root}public`, outdir, { recursive: true });

// A first visit needs app.js, and whatever that imports at once.
const firstScripts = new Set(Object.keys(metafile.outputs).filter((path) => basename(path) === "app.js"));
for (const path of firstScripts) {
  for (const next of metafile.outputs[path].imports)
    if (next.kind === "import-statement") firstScripts.add(next.path);
}
const firstMessages = [...firstScripts]
  .flatMap((path) => Object.keys(metafile.outputs[path].inputs))
  .filter((path) => path.startsWith("src/"))
  .flatMap((path) => [...readFileSync(root + path, "utf8").matchAll(CALL)].map(([, , id]) => id));
writeMessages(outdir, languages, messageIds, new Set(firstMessages));

const preloads = [...firstScripts].map(
  (path) => `<link rel="modulepreload" href="/assets/${basename(path)}" />`,
);
const page = readFileSync(`${root}public/index.html`, "utf8");
writeFileSync(`${outdir}/index.html`, page.replace(/<!--.*-->/, preloads.join("")));
await build({
  entryPoints: [`${root}scripts/start.js`],
  outdir,
  minify: true,
  target: "es5",
  define: {
    LANGUAGES: byLanguage((messages) => ({
      direction: messages["language.direction"],
      tooOld: messages["language.too_old"],
    })),
  },
});
