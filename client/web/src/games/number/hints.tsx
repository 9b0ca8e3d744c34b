// Guesses in higher or lower, each with its hint.
import { ArrowDown, ArrowUp, Check } from "lucide-preact";
import { NumberHint, type NumberGuess } from "../../generated/parlour/v1/number_pb";
import { t } from "../../ui/messages";
import { formatNumber } from "../../ui/words";
import "./number.css";

const HINTS = {
  [NumberHint.UNSPECIFIED]: undefined,
  [NumberHint.HIGHER]: { Icon: ArrowUp, word: t("Higher"), look: "tone-amber" },
  [NumberHint.LOWER]: { Icon: ArrowDown, word: t("Lower"), look: "tone-blue" },
  [NumberHint.CORRECT]: { Icon: Check, word: t("Right"), look: "good" },
};

export function Hints({ guesses }: { guesses: readonly NumberGuess[] }) {
  return (
    <ol class="row number-hints" aria-label={t("Guesses")}>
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
        ? t("Higher than {value, number}", { value })
        : t("Lower than {value, number}", { value })}
    </span>
  ) : null;
}
