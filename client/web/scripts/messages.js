// Reads src/messages, and writes each language as the two scripts that the page loads.
import { parse } from "@formatjs/icu-messageformat-parser";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../src/messages", import.meta.url));
/** A call of t() or rich(), up to its id. */
export const CALL = /\b((?:t|rich)\(\s*)"([^"]+)"/g;

/** By language code, the messages by id. English is first. */
export function readLanguages() {
  const codes = readdirSync(FOLDER).map((file) => basename(file, ".json"));
  return Object.fromEntries(
    ["en", ...codes].map((code) => [code, JSON.parse(readFileSync(`${FOLDER}/${code}.json`, "utf8"))]),
  );
}

export function compiled(text) {
  const parts = parse(text);
  return parts.length === 1 && parts[0].type === 0 ? parts[0].value : parts;
}

/** Leaves a hole for each message that is not wanted. Runs of holes compress to nearly nothing. */
function sparseArray(ids, messages, wanted) {
  return `[${ids.map((id) => (wanted(id) ? JSON.stringify(compiled(messages[id])) : ""))}]`;
}

/** `ids` gives each message its place. Those in `first` are needed on a first visit. */
export function writeMessages(outdir, languages, ids, first) {
  for (const [code, messages] of Object.entries(languages)) {
    // A refusal with a detail comes only from a form, and no form is part of a first visit.
    const refusals = (detailed) =>
      JSON.stringify(
        Object.fromEntries(
          Object.entries(messages)
            .filter(([id]) => code !== "en" && id.startsWith("refusal."))
            .filter(([id]) => id.startsWith("refusal.detail.") === detailed)
            .map(([id, text]) => [id.slice("refusal.".length), compiled(text)]),
        ),
      );
    const texts = sparseArray(ids, messages, (id) => first.has(id));
    const later = sparseArray(ids, messages, (id) => !first.has(id));
    writeFileSync(
      `${outdir}/messages-${code}.js`,
      `var MESSAGES={texts:${texts},refusals:${refusals(false)}}`,
    );
    writeFileSync(
      `${outdir}/messages-${code}-later.js`,
      `Object.assign(MESSAGES.texts,${later});Object.assign(MESSAGES.refusals,${refusals(true)})`,
    );
  }
}
