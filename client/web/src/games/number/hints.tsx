// Guesses in higher or lower, each with its hint.
import { ArrowDown, ArrowUp, Check } from "lucide-preact";
import { NumberHint, type NumberGuess } from "../../generated/parlour/v1/number_pb";
import { t } from "../../ui/messages";
import { formatNumber } from "../../ui/words";
import "./number.css";

const HINTS = {
  [NumberHint.UNSPECIFIED]: undefined,
  [NumberHint.HIGHER]: { Icon: ArrowUp, word: t("games.number.higher"), look: "tone-amber" },
  [NumberHint.LOWER]: { Icon: ArrowDown, word: t("games.number.lower"), look: "tone-blue" },
  [NumberHint.CORRECT]: { Icon: Check, word: t("games.number.right"), look: "good" },
};

export function Hints({ guesses }: { guesses: readonly NumberGuess[] }) {
  return (
    <ol class="row number-hints" aria-label={t("games.number.guesses")}>
      {guesses.map(({ value, hint }, index) => {
        const shown = HINTS[hint];
        return (
          <li key={index} class={`chip ${shown?.look ?? ""}`}>
            {formatNumber(value)}
            {shown && <shown.Icon role="img" aria-hidden={false} aria-label={shown.word} />}
          </li>
        );
      })}
    </ol>
  );
}

export function LatestHint({ guess: { value, hint } }: { guess: NumberGuess }) {
  const shown = HINTS[hint];
  return shown && hint !== NumberHint.CORRECT ? (
    <span class={`chip number-latest ${shown.look}`}>
      <shown.Icon />{" "}
      {hint === NumberHint.HIGHER
        ? t("games.number.higher_than_value", { value })
        : t("games.number.lower_than_value", { value })}
    </span>
  ) : null;
}
