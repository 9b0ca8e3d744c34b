// One number found, step by step.
import { NumberMode } from "../../generated/parlour/v1/number_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import "../parts/parts.css";
import { optionsOf } from "./round";

const HIGHER_OR_LOWER = {
  lead: t("Say that the secret number is 7, out of 10."),
  steps: [t("Guess 5: higher"), t("Guess 8: lower"), t("Guess 7: found!")],
  text: t("A guess in the middle rules out half of what is left."),
};

const LISTS = {
  lead: t("Say that a friend thinks of 5, out of 7. Is it in each list?"),
  steps: [
    t("{numbers}: yes", { numbers: "4 5 6 7" }),
    t("{numbers}: no", { numbers: "2 3 6 7" }),
    t("{numbers}: yes", { numbers: "1 3 5 7" }),
  ],
  text: t("Add the first numbers of the yes lists: {sum}.", { sum: "4 + 1 = 5" }),
};

export function Example({ config }: { config: RoomConfig }) {
  const { lead, steps, text } = optionsOf(config).mode === NumberMode.HIGHER_LOWER ? HIGHER_OR_LOWER : LISTS;
  return (
    <div class="game-example">
      <p>{lead}</p>
      <ol class="row centre" aria-label={t("Example steps")}>
        {steps.map((step) => (
          <li key={step} class="chip">
            {step}
          </li>
        ))}
      </ol>
      <p>{text}</p>
    </div>
  );
}
