// Turns the manual's pages into the files that the server shows at /docs/NAME.
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

/** Where a link of the manual leads on the server. Undefined for a file that only the source has. */
function servedAddress(href) {
  if (/^(#|https?:)/.test(href)) return href;
  if (href.startsWith("../proto")) return "/assets/protos.zip";
  if (href.startsWith("../")) return undefined;
  return href.endsWith(".png") ? `/assets/docs-${href}` : `/docs/${href.replace(".md", "")}`;
}

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === "link" || token.type === "image") token.href = servedAddress(token.href);
  },
  renderer: {
    link({ href, tokens }) {
      return href ? false : this.parser.parseInline(tokens);
    },
  },
});

function pageOf({ title, text }, links) {
  // A keyboard can scroll only what it can focus.
  const body = markdown.parse(text).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title} · Parlour</title>
<link rel="icon" href="/assets/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="/assets/app.css">
<link rel="stylesheet" href="/assets/manual.css">
<header class="page-header">
<a class="logo" href="/"><img src="/assets/icon.svg" alt=""><span>Parlour</span></a>
<nav class="row" aria-label="Manual">${links.join("\n")}</nav>
</header>
<main class="page-main wide manual">${body}</main>
</html>
`;
}

export function writeManual(folder, outdir, wheelName) {
  const files = readdirSync(folder).sort();
  const pages = files
    .filter((file) => file.endsWith(".md"))
    .map((file) => {
      const text = readFileSync(`${folder}/${file}`, "utf8");
      return { name: basename(file, ".md"), title: /^# (.*)/m.exec(text)[1], text };
    });
  const links = [
    ...pages.map(({ name, title }) => [`/docs/${name}`, title]),
    ["/assets/protos.zip", "Download the protos"],
    [`/assets/${wheelName}`, "Download the Python package"],
  ].map(([href, text]) => `<a class="chip" href="${href}">${text}</a>`);
  for (const page of pages) writeFileSync(`${outdir}/docs-${page.name}.html`, pageOf(page, links));
  for (const file of files) if (file.endsWith(".png")) cpSync(`${folder}/${file}`, `${outdir}/docs-${file}`);
}
