// Words for players, from the ICU messages in src/messages.
import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren, VNode } from "preact";
import { language, locale } from "./language";

/** The build parses each message, and leaves one that has no arguments as text. */
type Message = string | MessageFormatElement[];
type Value = string | number | bigint | boolean | undefined;

/**
 * Set by messages-LANGUAGE.js. The build turns each id in the code into a place in `texts`, which at first
 * has only the messages that a first visit needs.
 */
declare const MESSAGES: { texts: Record<string, Message>; refusals: Record<string, Message> };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a name or a sum in another direction from disturbing the text round it. */
export function isolated(text: string): string {
  return document.dir === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** A plain word may be the choice of a `select`, and a refusal's digits the count of a `plural`. */
function prepared(value: unknown): unknown {
  if (typeof value === "string") return /^([a-z_]*|\d+)$/.test(value) ? value : isolated(value);
  return typeof value === "bigint" ? Number(value) : typeof value === "boolean" ? String(value) : value;
}

const formats = new WeakMap<MessageFormatElement[], IntlMessageFormat>();

function format(message: Message = "", values: object = {}): unknown {
  if (typeof message === "string") return message;
  const known = formats.get(message) ?? new IntlMessageFormat(message, locale);
  formats.set(message, known);
  return known.format(
    Object.fromEntries(Object.entries(values).map(([name, each]) => [name, prepared(each)])),
  );
}

/** The id must be written out in the call, so that the build and the lint can find it. */
export function t(id: string, values?: Record<string, Value>): string {
  return format(MESSAGES.texts[id], values) as string;
}

/** As t(), for a message whose values are elements, or are functions that wrap its <tags>. */
export function rich(
  id: string,
  values: Record<string, Value | VNode | ((inner: ComponentChildren) => VNode)>,
): ComponentChildren {
  return format(MESSAGES.texts[id], values) as ComponentChildren;
}

/** Undefined in English, for which the server's own sentence is the most exact. */
export function refusalText(id: string, values: Record<string, string>): string | undefined {
  return MESSAGES.refusals[id] && (format(MESSAGES.refusals[id], values) as string);
}

let later: Promise<unknown> | undefined;

/** Code that is not part of a first visit must wait for this before it is loaded. */
export function loadLaterMessages(): Promise<unknown> {
  return (later ??= import(`/assets/messages-${language}-later.js`));
}
