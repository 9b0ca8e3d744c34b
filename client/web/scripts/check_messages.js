// Fails on a player's text outside the messages, a message that is missing or unused, or a wrong argument.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { readLanguages } from "./messages.js";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
const ONLY_ENGLISH = /^(admin|generated)\//;
/** The code does not name these. The page finds refusals by their reason, and the build reads the others. */
const FOUND_BY_RULE = /^(refusal\.[A-Z]|language\.)/;

/** Capitalised text that is for no player: the product's name, keys, and a header. */
const NOT_WORDS = /^(Parlour|Python|Enter|Escape|Backspace|Delete|Arrow\w+|Mod-\w+|Content-Type|Bearer .*)$/;
/** Their text is shown, even if it is one word in small letters. */
const SHOWN = /^(aria-label|alt|title|placeholder|label|help|lead|text|action)$/;

function nameOf(node) {
  return (
    (ts.isJsxAttribute(node) || ts.isPropertyAssignment(node)) && node.name.getText().replaceAll('"', "")
  );
}

function isMessageCall(node) {
  return ts.isCallExpression(node) && /^(t|rich)$/.test(node.expression.getText());
}

/** Imports, types, keys, class names and selectors hold no text for players. */
function isForPrograms(node) {
  return (
    ts.isImportDeclaration(node) ||
    ts.isTypeNode(node) ||
    (ts.isStringLiteral(node) && node.parent.name === node) ||
    (ts.isJsxAttribute(node) && /^(class|d|style|pattern|rel|autocomplete)$/.test(nameOf(node))) ||
    /^(className|fontFamily)$/.test(nameOf(node)) ||
    (ts.isCallExpression(node) &&
      /\.(closest|matches|querySelector(All)?|theme|runPython)$|^matchMedia$/.test(node.expression.getText()))
  );
}

/** The node's own text, if it reads as words for a player. */
function wordsIn(node) {
  if (ts.isJsxText(node)) return /\p{L}/u.test(node.text) && !NOT_WORDS.test(node.text.trim()) && node.text;
  const text = ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map((span) => span.literal)].map((part) => part.text).join("0")
    : ts.isStringLiteralLike(node) && node.text;
  if (!text || (NOT_WORDS.test(text) && !SHOWN.test(nameOf(node.parent)))) return false;
  const pattern = SHOWN.test(nameOf(node.parent))
    ? /\p{L}{2}/u
    : /^\W*[A-Z][a-z]|[a-z]{2}[,.:]? | [a-z]{2}|\d s$/;
  return pattern.test(text) && text !== "Parlour" && text;
}

function* partsOf(parts) {
  for (const part of parts) {
    yield part;
    yield* partsOf([
      ...(part.children ?? []),
      ...Object.values(part.options ?? {}).flatMap(({ value }) => value),
    ]);
  }
}

/** The names of a message's arguments and tags, sorted. Throws if the message cannot be read. */
function argumentsOf(message) {
  const named = [...partsOf(parse(message))].filter(
    ({ type }) => type !== TYPE.literal && type !== TYPE.pound,
  );
  return [...new Set(named.map(({ value }) => value))].sort().join();
}

function argumentsGiven({ arguments: [, values] }) {
  return (values?.properties ?? [])
    .map(({ name }) => name?.getText())
    .sort()
    .join();
}

/** The forms that this language's counts need, and a `plural` of the message lacks. */
function missingForms(code, message) {
  // French and Spanish have "many" only for millions.
  const rules = new Intl.PluralRules(code);
  const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  return [...partsOf(parse(message))]
    .filter(({ pluralType }) => pluralType === "cardinal")
    .flatMap(({ options }) => [...needed].filter((form) => !options[form]));
}

export function* faultsOfLanguage(code, messages, english) {
  for (const id of Object.keys({ ...english, ...messages })) {
    try {
      if (!english[id]) throw new Error("English has no such message");
      if (!messages[id]) throw new Error("it is missing");
      const namesArguments = /^refusal\.[A-Z]/.test(id);
      const wanted = namesArguments ? id.split(".").slice(2).join() : argumentsOf(english[id]);
      const found = argumentsOf(messages[id]);
      // A refusal may leave out an argument that the server gives only in English.
      const fits = namesArguments
        ? found.split(",").every((name) => !name || wanted.split(",").includes(name))
        : found === wanted;
      if (!fits) throw new Error(`it has the arguments (${found}), and needs (${wanted})`);
      const forms = missingForms(code, messages[id]);
      if (forms.length > 0) throw new Error(`a plural lacks the forms ${forms.join(", ")}`);
    } catch (error) {
      yield `messages/${code}.json: ${id}: ${error.message}.`;
    }
  }
}

export function faultsOfSource(file, text, english, used = new Set()) {
  const faults = [];
  const note = (node, fault) =>
    faults.push(
      `${file}:${node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${fault}`,
    );
  function checkCall(call) {
    const id = ts.isStringLiteral(call.arguments[0]) && call.arguments[0].text;
    used.add(id);
    if (!english[id]) note(call, `There is no message ${call.arguments[0].getText()}.`);
    else if (argumentsGiven(call) !== argumentsOf(english[id]))
      note(call, `${id} needs the arguments (${argumentsOf(english[id])}).`);
  }

  function visit(node) {
    if (isForPrograms(node) || /\/\/ Not for players\.\s*$/.test(text.slice(node.pos, node.getStart())))
      return;
    if (isMessageCall(node)) {
      checkCall(node);
      return node.arguments.slice(1).forEach(visit);
    }
    if (wordsIn(node)) note(node, `This text belongs in the messages: ${node.getText().trim()}`);
    ts.forEachChild(node, visit);
  }

  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return faults;
}

function sourceFiles() {
  return readdirSync(SOURCE, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !ONLY_ENGLISH.test(file))
    .sort()
    .map((file) => [file, readFileSync(`${SOURCE}/${file}`, "utf8")]);
}

/** The ids of the refusals that the server can send: one for each reason, and one for each detail. */
function refusalsOfServer() {
  const root = `${SOURCE}/../../..`;
  const reasons = readFileSync(`${root}/common/result/reasons.h`, "utf8");
  const code = [`${root}/common`, `${root}/server`]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => /\.(cc|h)$/.test(file))
    .map((file) => readFileSync(file, "utf8"))
    .join("");
  return new Set([
    ...[...reasons.matchAll(/\{"(\w+)"/g)].map(([, reason]) => `refusal.${reason}`),
    ...[...code.matchAll(/(?:"detail"_a =|Doubted\()\s*"(\w+)"/g)].map(
      ([, name]) => `refusal.detail.${name}`,
    ),
  ]);
}

function allFaults() {
  const languages = readLanguages();
  const refusals = refusalsOfServer();
  const used = new Set(refusals);
  return [
    ...sourceFiles().flatMap(([file, text]) => faultsOfSource(file, text, languages.en, used)),
    ...Object.keys(languages.en)
      .filter((id) => !used.has(id) && !FOUND_BY_RULE.test(id))
      .map((id) => `messages/en.json: ${id}: nothing uses it.`),
    ...[...refusals].filter((id) => !languages.en[id]).map((id) => `messages/en.json: ${id}: it is missing.`),
    ...Object.entries(languages).flatMap(([code, messages]) => [
      ...faultsOfLanguage(code, messages, languages.en),
    ]),
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const faults = allFaults();
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length > 0 ? 1 : 0;
}
