// Counts and lists in English.

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** "Ada", "Ada and Bob", or "Ada, Bob and 3 others". */
export function listNames(names: readonly string[]): string {
  const shown = names.length > 3 ? [...names.slice(0, 2), plural(names.length - 2, "other")] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${ORDINAL_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

/** "8.4 s", "23 s" or "2 min 5 s". */
export function duration(seconds: number): string {
  if (seconds < 9.95) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return whole < 100 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** How strangers see a group's member, whose name in the list they are never shown. */
export function outsideGroup(chosenName: string | undefined): string {
  return `Outside your group, you appear ${chosenName ? `as ${chosenName}` : "under a made-up name, such as Brave Otter"}.`;
}
