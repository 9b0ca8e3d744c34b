// The page's language. scripts/start.js chooses it before the client loads, so a change reloads the page.
import { browserStorage, tabStorage } from "./storage";

/** By their codes, the languages' own names. scripts/build.js provides this. */
declare const LANGUAGE_NAMES: Record<string, string>;

export const LANGUAGES = LANGUAGE_NAMES;
export const language = document.documentElement.lang;

/** For Intl. It keeps the reader's region, and the digits 0 to 9 that tiles and keypads have. */
export const locale = new Intl.Locale(
  navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language,
  { numberingSystem: "latn" },
).toString();

/** For this tab only. If the browser forbids storage, the page goes on following the browser's language. */
export function showIn(code: string): void {
  if (code === language || !Object.keys(LANGUAGES).includes(code)) return;
  tabStorage.write("language", code);
  if (tabStorage.read("language") === code) location.reload();
}

/** For this tab, and for those that are opened later. */
export function chooseLanguage(code: string): void {
  browserStorage.write("language", code);
  showIn(code);
}
