// Sorts attempts into bars, on axes that several histograms share.
import { t } from "../../ui/messages";
import { formatNumber } from "../../ui/words";

export interface Axes {
  /** How many numbers of attempts one bar covers. The first bar starts at 1. */
  barWidth: number;
  bars: number;
  /** The number of locks at the top of the plot. */
  top: number;
}

const MOST_BARS = 40;

/** The least of 1, 2, 5, 10, 20 and so on that covers `range` in so many steps. */
export function roundStep(range: number, steps: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => size * steps >= range);
    if (step) return step;
  }
}

export function countLocks(attempts: number[], { barWidth, bars }: Omit<Axes, "top">): number[] {
  return Array.from(
    { length: bars },
    (_, bar) => attempts.filter((count) => Math.ceil(count / barWidth) === bar + 1).length,
  );
}

export function sharedAxes(results: { attempts: number[]; expected?: number }[]): Axes {
  const most = Math.max(1, ...results.map(({ attempts, expected = 0 }) => Math.max(expected, ...attempts)));
  const barWidth = roundStep(most, MOST_BARS);
  const bars = Math.ceil(most / barWidth);
  const tallest = Math.max(1, ...results.flatMap(({ attempts }) => countLocks(attempts, { barWidth, bars })));
  // The line halfway up has a round number too.
  const step = 2 * roundStep(tallest, 12);
  return { barWidth, bars, top: Math.ceil(tallest / step) * step };
}

/** The attempts that a bar covers, such as "5" or "201 to 400". */
export function barRange(bar: number, { barWidth }: Axes): string {
  const last = formatAttempts((bar + 1) * barWidth);
  return barWidth === 1
    ? last
    : t("tools.lab.first_to_last", { first: formatAttempts(bar * barWidth + 1), last });
}

export function formatAttempts(value: number): string {
  return formatNumber(value, { maximumFractionDigits: value < 100 ? 2 : 1 });
}
