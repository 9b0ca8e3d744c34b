// Chooses the size of the trick, and asks the player to think of a number.
import { Button } from "../../ui/button";
import { Segmented, Toggle } from "../../ui/fields";
import { t } from "../../ui/messages";
import type { TrickOptions } from "./lists";

const RANGES = [31, 63, 100].map((max) => ({ value: max, label: t("1 to {max}", { max }) }));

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
      <h2 class="centre">{t("Think of a number from 1 to {max}, and tell nobody.", { max: options.max })}</h2>
      <Segmented
        label={t("Range")}
        value={options.max}
        choices={RANGES}
        onValue={(max) => onOptions({ ...options, max })}
      />
      <Toggle
        label={t("Let me lie once")}
        help={t("There are more lists, and the house finds the lie too.")}
        value={options.lies > 0}
        onValue={(lie) => onOptions({ ...options, lies: Number(lie) })}
      />
      <Button variant="primary" size="large" onClick={onStart}>
        {t("I have a number")}
      </Button>
    </section>
  );
}
