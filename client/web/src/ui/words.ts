// Numbers, dates and lists in the page's language.
import { locale } from "./language";
import { isolated, t } from "./messages";

export function formatNumber(value: number | bigint, options?: Intl.NumberFormatOptions): string {
  return new Intl.NumberFormat(locale, options).format(value);
}

/** With exactly so many decimal places. */
export function formatFixed(value: number, places: number): string {
  return formatNumber(value, { minimumFractionDigits: places, maximumFractionDigits: places });
}

export function formatDate(date: Date, options: Intl.DateTimeFormatOptions): string {
  return date.toLocaleString(locale, options);
}

/** "Ada, Bob and Cy". */
export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(locale).format(items.map(isolated));
}

/** "Ada", "Ada and Bob", or "Ada, Bob and 3 others". */
export function listNames(names: readonly string[]): string {
  if (names.length <= 3) return formatList(names);
  const count = names.length - 2;
  return formatList([...names.slice(0, 2), t("ui.others", { count })]);
}

export function ordinal(place: number): string {
  return t("ui.th", { place });
}

/** "8.4 s", "23 s" or "2 min 5 s". */
export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  if (whole >= 100)
    return t("ui.minutes_min_seconds_s", { minutes: Math.floor(whole / 60), seconds: whole % 60 });
  return t("ui.seconds_s", { seconds: formatFixed(seconds, seconds < 9.95 ? 1 : 0) });
}

/** How strangers see a group's member, whose name in the list they are never shown. */
export function outsideGroup(name: string | undefined): string {
  return name ? t("ui.outside_your_group_you", { name }) : t("ui.outside_your_group_you_appear");
}
