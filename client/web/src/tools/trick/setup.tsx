// Chooses the size of the trick, and asks the player to think of a number.
import { Button } from "../../ui/button";
import { Segmented, Toggle } from "../../ui/fields";
import { t } from "../../ui/messages";
import type { TrickOptions } from "./lists";

const RANGES = [31, 63, 100].map((max) => ({ value: max, label: t("tools.trick.1_to_max", { max }) }));

interface SetupProps {
  options: TrickOptions;
  onOptions: (options: TrickOptions) => void;
  onStart: () => void;
}

export function Setup({ options, onOptions, onStart }: SetupProps) {
  return (
    <section class="card stack">
      <p class="trick-ball" aria-hidden="true">
        ?
      </p>
      <h2 class="centre">{t("tools.trick.think_of_a_number", { max: options.max })}</h2>
      <Segmented
        label={t("tools.trick.range")}
        value={options.max}
        choices={RANGES}
        onValue={(max) => onOptions({ ...options, max })}
      />
      <Toggle
        label={t("tools.trick.let_me_lie_once")}
        help={t("tools.trick.there_are_more_lists")}
        value={options.lies > 0}
        onValue={(lie) => onOptions({ ...options, lies: Number(lie) })}
      />
      <Button variant="primary" size="large" onClick={onStart}>
        {t("tools.trick.i_have_a_number")}
      </Button>
    </section>
  );
}
