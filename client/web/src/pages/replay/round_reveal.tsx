// A finished round: what was hidden, and whether it was played fairly.
import { gameOf } from "../../games/catalogue";
import type { RevealProps } from "../../games/game_ui";

const VERDICT_CLASSES = { fair: "good", unfair: "bad", unchecked: "" };

export function RoundReveal(round: RevealProps) {
  const game = gameOf(round.config);
  const { voidCause, reveal } = round.result;
  const audit = game.audit(round);
  return (
    <>
      {voidCause && <p class="notice">This round does not count. {voidCause}</p>}
      {reveal.case && <game.Reveal {...round} />}
      {audit && (
        <p class="centre">
          <span class={`chip ${VERDICT_CLASSES[audit.verdict]}`}>{audit.text}</span>
        </p>
      )}
    </>
  );
}
