// Higher or lower, for the thinker and for a guesser.
import { useSignal } from "@preact/signals";
import { NumberHint, NumberTask, type Guesser } from "../../generated/parlour/v1/number_pb";
import { useAction } from "../../ui/hooks/use_action";
import { rich, t } from "../../ui/messages";
import { formatNumber } from "../../ui/words";
import { noteOwnMove } from "../fair_play/own_moves";
import type { StageProps } from "../game_ui";
import { GiveUp } from "../parts/give_up";
import { SecretToggle } from "../parts/secret_toggle";
import { playSound } from "../parts/sound";
import { useDraft } from "../parts/use_draft";
import type { NumberNote } from "./audit";
import { Hints, LatestHint } from "./hints";
import { NumberEntry } from "./number_entry";
import { numberMove, optionsOf, viewOf } from "./round";

export function ChooseNumber(stage: StageProps) {
  const max = optionsOf(stage.room.config).max ?? 0;
  const typed = useSignal("");
  const shown = useSignal(false);
  const action = useAction();
  const choose = async (value: number) => {
    await stage.move(numberMove({ case: "choose", value }));
    noteOwnMove<NumberNote>(stage, { secret: value });
  };
  return (
    <div class="stack">
      <p class="centre muted">{t("games.number.it_stays_hidden_as")}</p>
      <NumberEntry
        max={max}
        typed={typed}
        placeholder={t("games.number.from_1_to_max", { max })}
        masked={!shown.value}
        tool={<SecretToggle shown={shown} />}
        submitLabel={t("games.number.set_number")}
        action={action}
        onSubmit={choose}
      />
    </div>
  );
}

export function FindNumber({ stage, own }: { stage: StageProps; own: Guesser }) {
  const { task, board, low, high, thinker } = viewOf(stage.room);
  const max = optionsOf(stage.room.config).max ?? 1;
  const typed = useDraft(stage, "guess", "");
  const action = useAction();
  const latest = board[board.length - 1];
  const guess = async (value: number) => {
    const { result } = await stage.move(numberMove({ case: "guess", value }));
    if (result.case !== "number") return;
    noteOwnMove<NumberNote>(stage, { clue: { value, hint: result.value.hint } });
    playSound(result.value.hint === NumberHint.CORRECT ? "good" : "tick");
  };
  return (
    <div class="game-columns">
      <div class="stack tight centre number-outcome">
        <p class="eyebrow">
          {thinker
            ? t("games.number.names_number_is", { name: thinker.name })
            : t("games.number.the_houses_number_is")}
        </p>
        <Range low={low} high={high} max={max} />
        <p role="status" class="number-latest-line">
          {latest && !own.done && <LatestHint key={own.guesses} guess={latest} />}
          {!latest && !own.done && <span class="muted">{t("games.number.each_guess_narrows_it")}</span>}
          {own.done && (
            <span class={`chip number-latest ${own.found ? "good" : "bad"}`}>
              {own.found
                ? t("games.number.you_found_it_in", {
                    count: own.guesses,
                  })
                : t("games.number.you_gave_up_after", {
                    count: own.guesses,
                  })}
            </span>
          )}
        </p>
      </div>
      {task === NumberTask.GUESS && (
        <NumberEntry
          max={max}
          typed={typed}
          placeholder={t("games.number.your_guess")}
          submitLabel={t("games.number.guess")}
          action={action}
          onSubmit={guess}
        />
      )}
      <div class="stack tight number-history">
        {latest && <Hints guesses={board} />}
        {task === NumberTask.GUESS && (
          <div class="row centre">
            <GiveUp onConfirm={() => stage.move(numberMove({ case: "passTurn", value: {} }))} />
          </div>
        )}
      </div>
    </div>
  );
}

/** What the hints leave possible, in figures and on a number line. */
function Range({ low, high, max }: { low: number; high: number; max: number }) {
  const percent = (count: number) => `${(100 * count) / max}%`;
  return (
    <>
      <p class={`game-figure number-range ${max > 1000 ? "long" : ""}`}>
        {high > low
          ? rich("games.number.low_to_high", {
              low,
              high,
              small: (inner) => <small>{inner}</small>,
            })
          : formatNumber(low)}
      </p>
      <div class="number-line" aria-hidden="true">
        <i style={{ insetInlineStart: percent(low - 1), width: percent(high - low + 1) }} />
      </div>
    </>
  );
}
