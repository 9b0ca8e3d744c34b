// Chooses the lock, the strategies and the number of locks.
import { useId } from "preact/hooks";
import { STRATEGY_FAMILIES, type Strategy } from "../../games/lock/strategies";
import { CountField } from "../../ui/count_field";
import { Toggle } from "../../ui/fields";
import { t } from "../../ui/messages";
import type { Experiment } from "./experiment";

const MOST_STRATEGIES = 4;

function describeSymbols(symbols: number): string {
  return symbols >= 2
    ? t("tools.lab.each_digit_is_from", { highest: symbols - 1 })
    : t("tools.lab.a_lock_needs_at");
}

export function Setup({ value, onValue }: { value: Experiment; onValue: (value: Experiment) => void }) {
  const change = (part: Partial<Experiment>) => onValue({ ...value, ...part });
  const chosen = value.strategies;
  const full = chosen.length >= MOST_STRATEGIES;
  const choose = (name: string, wanted: boolean) =>
    change({ strategies: wanted ? [...chosen, name] : chosen.filter((other) => other !== name) });
  return (
    <>
      <div class="stack tight">
        <div class="lab-numbers">
          <CountField
            label={t("tools.lab.digits")}
            value={value.digits}
            onValue={(digits) => change({ digits })}
          />
          <CountField
            label={t("tools.lab.symbols")}
            value={value.symbols}
            onValue={(symbols) => change({ symbols })}
          />
          <CountField
            label={t("tools.lab.locks")}
            value={value.locks}
            onValue={(locks) => change({ locks })}
          />
        </div>
        <small>{describeSymbols(Number(value.symbols))}</small>
      </div>
      <Toggle
        label={t("tools.lab.no_repeated_digits")}
        value={value.distinct}
        onValue={(distinct) => change({ distinct })}
      />
      <Toggle
        label={t("tools.lab.a_clue_on_each")}
        help={t("tools.lab.each_digit_is_marked")}
        value={value.eachDigit}
        onValue={(eachDigit) => change({ eachDigit })}
      />
      <div class="row spread">
        <h2>{t("tools.lab.strategies")}</h2>
        <span class="chip" role="status">
          {full
            ? t("tools.lab.of_most_chosen_untick", {
                count: chosen.length,
                most: MOST_STRATEGIES,
              })
            : t("tools.lab.of_most_chosen", {
                count: chosen.length,
                most: MOST_STRATEGIES,
              })}
        </span>
      </div>
      <div class="lab-families">
        {STRATEGY_FAMILIES.map(({ title, text, strategies }) => (
          <fieldset key={title} class="field">
            <legend>{title}</legend>
            <small>{text}</small>
            {strategies.map((strategy) => (
              <Choice
                key={strategy.name}
                strategy={strategy}
                checked={chosen.includes(strategy.name)}
                full={full}
                onChecked={(checked) => choose(strategy.name, checked)}
              />
            ))}
          </fieldset>
        ))}
      </div>
    </>
  );
}

interface ChoiceProps {
  strategy: Strategy;
  checked: boolean;
  full: boolean;
  onChecked: (checked: boolean) => void;
}

function Choice({ strategy, checked, full, onChecked }: ChoiceProps) {
  const id = useId();
  return (
    <label class="lab-choice">
      <input
        type="checkbox"
        checked={checked}
        disabled={full && !checked}
        aria-labelledby={id}
        aria-describedby={`${id}-help`}
        onChange={(event) => onChecked(event.currentTarget.checked)}
      />
      <span class="grow">
        <b id={id}>{strategy.title}</b>
        <small id={`${id}-help`}>{strategy.text}</small>
      </span>
    </label>
  );
}
