// One number found, step by step.
import { NumberMode } from "../../generated/parlour/v1/number_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import "../parts/parts.css";
import { optionsOf } from "./round";

const HIGHER_OR_LOWER = {
  lead: t("games.number.say_that_the_secret"),
  steps: [t("games.number.guess_5_higher"), t("games.number.guess_8_lower"), t("games.number.guess_7_found")],
  text: t("games.number.a_guess_in_the"),
};

const LISTS = {
  lead: t("games.number.say_that_a_friend"),
  steps: [
    t("games.number.numbers_yes", { numbers: "4 5 6 7" }),
    t("games.number.numbers_no", { numbers: "2 3 6 7" }),
    t("games.number.numbers_yes", { numbers: "1 3 5 7" }),
  ],
  text: t("games.number.add_the_first_numbers", { sum: "4 + 1 = 5" }),
};

export function Example({ config }: { config: RoomConfig }) {
  const { lead, steps, text } = optionsOf(config).mode === NumberMode.HIGHER_LOWER ? HIGHER_OR_LOWER : LISTS;
  return (
    <div class="game-example">
      <p>{lead}</p>
      <ol class="row centre" aria-label={t("games.number.example_steps")}>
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
