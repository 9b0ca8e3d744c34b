// A run's histograms. Each family of strategies has its own axes, as one may need a thousand times more.
import { useEffect, useRef } from "preact/hooks";
import { STRATEGY_FAMILIES } from "../../games/lock/strategies";
import { t } from "../../ui/messages";
import { sharedAxes } from "./bins";
import type { Run } from "./experiment";
import { Histogram } from "./histogram";

export function Results({ run }: { run: Run }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [run]);
  const families = STRATEGY_FAMILIES.map(({ title, strategies }) => ({
    title,
    plots: strategies.flatMap(({ name, title }) =>
      run.results.filter(({ strategy }) => strategy === name).map((result) => ({ title, result })),
    ),
  })).filter(({ plots }) => plots.length > 0);
  return (
    <section class="lab-results stack">
      <div class="stack tight">
        <h2 ref={heading} tabIndex={-1}>
          {t("tools.lab.attempts_to_open_locks", { count: run.locks })}
        </h2>
        <p class="muted">
          {run.distinct
            ? t("tools.lab.digits_from_symbols_with", { digits: run.digits, symbols: run.symbols })
            : t("tools.lab.digits_from_symbols", { digits: run.digits, symbols: run.symbols })}
          {families.length > 1 && ` ${t("tools.lab.mind_the_axes_each")}`}
        </p>
      </div>
      {families.map(({ title, plots }) => {
        const axes = sharedAxes(plots.map(({ result }) => result));
        return (
          <section key={title} class="card stack">
            <h3 class="eyebrow">{title}</h3>
            {plots.map((plot) => (
              <Histogram key={plot.title} {...plot} axes={axes} />
            ))}
            {plots.some(({ result }) => result.expected === undefined) && (
              <small>{t("tools.lab.no_formula_gives_the")}</small>
            )}
          </section>
        );
      })}
    </section>
  );
}
