// One strategy's attempts. Lengths across are percentages, so that the text keeps its size on any screen.
import { isolated, t } from "../../ui/messages";
import { formatNumber } from "../../ui/words";
import { barRange, countLocks, formatAttempts, roundStep, type Axes } from "./bins";

const TOP = 22;
const BASE = 132;
const HEIGHT = 170;

interface HistogramProps {
  title: string;
  result: { attempts: number[]; mean: number; expected?: number };
  axes: Axes;
}

export function Histogram({ title, result, axes }: HistogramProps) {
  const { barWidth, bars, top } = axes;
  const range = bars * barWidth;
  // A bar for a single number stands over that number.
  const x = (attempts: number) => `${(100 * (attempts - (barWidth === 1 ? 0.5 : 0))) / range}%`;
  const y = (locks: number) => BASE - ((BASE - TOP) * locks) / top;
  const tickStep = roundStep(range, barWidth === 1 ? 10 : 4);
  const ticks = Array.from({ length: Math.floor(range / tickStep) }, (_, index) => (index + 1) * tickStep);
  const filled = countLocks(result.attempts, axes).flatMap((locks, bar) => (locks ? [{ locks, bar }] : []));
  const marker = (kind: string, attempts: number, from: number) => (
    <line class={kind} x1={x(attempts)} x2={x(attempts)} y1={from} y2={BASE} />
  );
  return (
    <figure class="lab-figure">
      <figcaption class="row spread">
        <h4>{title}</h4>
        <dl class="row numeric">
          <Fact name={t("tools.lab.mean")} value={result.mean} line="lab-mean" />
          {result.expected !== undefined && (
            <Fact name={t("tools.lab.theory")} value={result.expected} line="lab-theory" />
          )}
          <Fact name={t("tools.lab.worst")} value={Math.max(...result.attempts)} />
        </dl>
      </figcaption>
      <div class="lab-plot" dir="ltr">
        <svg
          height={HEIGHT}
          role="img"
          aria-label={t("tools.lab.strategy_a_histogram_of", { strategy: title })}
        >
          <text x={-32} y={TOP - 13}>
            {t("tools.lab.locks")}
          </text>
          {[0, top / 2, top].map((locks) => (
            <g key={locks}>
              <line class="lab-grid" x1={0} x2="100%" y1={y(locks)} y2={y(locks)} />
              <text x={-6} y={y(locks) + 4} text-anchor="end">
                {formatNumber(locks)}
              </text>
            </g>
          ))}
          {filled.map(({ locks, bar }) => {
            // Even one lock in a thousand must show.
            const height = Math.max(2, BASE - y(locks));
            return (
              <rect
                key={bar}
                x={`${(100 * (bar + 0.06)) / bars}%`}
                width={`${88 / bars}%`}
                y={BASE - height}
                height={height}
              >
                <title>
                  {t("tools.lab.attempts_locks", {
                    attempts: barRange(bar, axes),
                    count: locks,
                  })}
                </title>
              </rect>
            );
          })}
          {marker("lab-mean", result.mean, TOP)}
          {result.expected !== undefined && marker("lab-theory", result.expected, 2)}
          {ticks.map((tick) => (
            <g key={tick}>
              <line class="lab-tick" x1={x(tick)} x2={x(tick)} y1={BASE} y2={BASE + 4} />
              <text x={x(tick)} y={BASE + 17} text-anchor="middle">
                {formatAttempts(tick)}
              </text>
            </g>
          ))}
          <text x="50%" y={HEIGHT - 3} text-anchor="middle">
            {isolated(
              barWidth > 1
                ? t("tools.lab.attempts_in_bars_of", { width: barWidth })
                : t("tools.lab.attempts"),
            )}
          </text>
        </svg>
      </div>
      <details class="disclosure">
        <summary>{t("tools.lab.the_numbers_for_strategy", { strategy: title })}</summary>
        <table class="numeric">
          <thead>
            <tr>
              <th scope="col">{t("tools.lab.attempts")}</th>
              <th scope="col">{t("tools.lab.locks")}</th>
            </tr>
          </thead>
          <tbody>
            {filled.map(({ locks, bar }) => (
              <tr key={bar}>
                <td>{barRange(bar, axes)}</td>
                <td>{formatNumber(locks)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}

/** A figure, with a sample of the line that marks it in the plot. */
function Fact({ name, value, line }: { name: string; value: number; line?: string }) {
  return (
    <div>
      <dt>
        {line && (
          <svg width={6} height={12} aria-hidden="true">
            <line class={line} x1={1} x2={1} y1={0} y2={12} />
          </svg>
        )}
        {name}
      </dt>
      <dd>
        <b>{formatAttempts(value)}</b>
      </dd>
    </div>
  );
}
