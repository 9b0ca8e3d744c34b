// Cracking one lock: the board, and the keypad or the reason why there is none.
import { useSignal, type Signal } from "@preact/signals";
import { Slash } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { failureOf } from "../../api/failure";
import {
  CrackerState,
  LockMode,
  LockTask,
  type Cracker,
  type Lock,
} from "../../generated/parlour/v1/lock_pb";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import type { StageProps } from "../game_ui";
import { Celebration } from "../parts/celebration";
import { GiveUp } from "../parts/give_up";
import { HintButton } from "../parts/hint_button";
import { entryOf } from "../parts/players";
import { playSound } from "../parts/sound";
import { useDraft } from "../parts/use_draft";
import { attempt } from "./attempt";
import { Board, totalTries } from "./board";
import { CombinationEntry } from "./combination_entry";
import { FrozenKeypads } from "./frozen_keypads";
import { Padlock } from "./padlock";
import { ClueLegend } from "./pegs";
import { lockMove, optionsOf, viewOf } from "./round";
import { describeClue, describeRuledOut, HINT, lockTitle, shapeOf } from "./wording";

const MAX_HINTS = 3;

interface CrackProps {
  stage: StageProps;
  lock: Lock;
}

/** Needs the lock's number as its key. */
export function Crack({ stage, lock }: CrackProps) {
  const ruledOut = useDraft<number[]>(stage, `ruled-out-${lock.number}`, []);
  const own = entryOf(lock.crackers, stage.me);
  const cracking = !own || own.state === CrackerState.CRACKING;
  const mayGiveUp = !optionsOf(stage.room.config).practice && (cracking || own.state === CrackerState.FROZEN);
  const mayTakeHint =
    stage.room.config?.hints &&
    viewOf(stage.room).task === LockTask.CRACK &&
    lock.ruledOut.length < MAX_HINTS;
  return (
    <div class="game-columns">
      <BoardPanel stage={stage} lock={lock} ruledOut={[...ruledOut.value, ...lock.ruledOut]} />
      <div class="stack tight">
        {cracking ? (
          <Attempts stage={stage} lock={lock} ruledOut={ruledOut} />
        ) : (
          <Outcome lock={lock} own={own} />
        )}
        {cracking && lock.ruledOut.length > 0 && (
          <p class="notice centre" role="status">
            {describeRuledOut(lock.ruledOut)}
          </p>
        )}
        {mayGiveUp && (
          <div class="row centre">
            {mayTakeHint && (
              <HintButton
                offer={HINT}
                config={stage.room.config}
                onConfirm={() => stage.move(lockMove({ case: "hint", value: {} }))}
              />
            )}
            <GiveUp onConfirm={() => stage.move(lockMove({ case: "giveUp", value: {} }))} />
          </div>
        )}
      </div>
    </div>
  );
}

function BoardPanel({ stage, lock, ruledOut }: CrackProps & { ruledOut: number[] }) {
  const options = optionsOf(stage.room.config);
  const own = entryOf(lock.crackers, stage.me);
  const shared = options.mode === LockMode.TURNS;
  const total = shared ? totalTries(lock.crackers) : (own?.attempts ?? 0);
  const left = own?.state === CrackerState.CRACKING ? own.attemptsLeft : undefined;
  const latest = lock.board[lock.board.length - 1];
  const { digits, highest, distinct } = shapeOf(options, lock);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => scroller.current?.scrollTo(0, scroller.current.scrollHeight),
    [total, viewOf(stage.room).waiting.length],
  );
  return (
    <div class="card lock-panel">
      <div class="row spread nowrap">
        <b class="grow">{lockTitle(lock.setter, stage.me)}</b>
        {left !== undefined && (
          <span class={`chip ${left <= 3 ? "bad" : ""}`}>{t("games.lock.tries_left", { count: left })}</span>
        )}
      </div>
      <div class="lock-well">
        <FrozenKeypads {...stage} />
        <div
          class="lock-scroller"
          ref={scroller}
          tabIndex={0}
          role="group"
          aria-label={t("games.lock.board")}
        >
          {latest ? (
            <Board guesses={lock.board} total={total} shared={shared} ruledOut={ruledOut} />
          ) : (
            <p class="lock-empty">{t("games.lock.try_any_digits_from", { digits, highest, distinct })}</p>
          )}
        </div>
      </div>
      <ClueLegend clues={options.clues} />
      <p class="visually-hidden" role="status">
        {latest &&
          t("games.lock.try_number_combination_clue", {
            number: total,
            combination: latest.digits.join(" "),
            clue: describeClue(latest),
          })}
      </p>
    </div>
  );
}

function Attempts({ stage, lock, ruledOut }: CrackProps & { ruledOut: Signal<number[]> }) {
  const action = useAction();
  const entered = useDraft<number[]>(stage, `digits-${lock.number}`, []);
  const marking = useSignal(false);
  const mark = (digit: number) => {
    const others = ruledOut.value.filter((other) => other !== digit);
    ruledOut.value = ruledOut.value.includes(digit) ? others : [...others, digit];
  };
  const submit = async (digits: number[]) => {
    // Emptied first, so that the next try can be typed while this one is on its way.
    entered.value = [];
    try {
      const result = await attempt(stage, lock.number, digits);
      playSound(result?.opened ? "good" : result?.frozen ? "bad" : "tick");
    } catch (failure) {
      const worthRetrying = failureOf(failure).reason !== "ALREADY_TRIED";
      if (worthRetrying && entered.value.length === 0) entered.value = digits;
      throw failure;
    }
  };
  return (
    <CombinationEntry
      shape={lock}
      entered={entered}
      ruledOut={[...ruledOut.value, ...lock.ruledOut]}
      onMark={marking.value ? mark : undefined}
      tool={
        <Button aria-pressed={marking.value} onClick={() => (marking.value = !marking.value)}>
          <Slash /> {t("games.lock.rule_out")}
        </Button>
      }
      submitLabel={t("games.lock.try")}
      held={!optionsOf(stage.room.config).practice && viewOf(stage.room).task !== LockTask.CRACK}
      action={action}
      onSubmit={submit}
    />
  );
}

function Outcome({ lock, own }: { lock: Lock; own: Cracker }) {
  const opened = own.state === CrackerState.OPENED;
  const faces = lock.board.find((guess) => guess.opened)?.digits ?? Array<string>(lock.digits).fill("?");
  const count = own.attempts;
  const shut =
    own.state === CrackerState.FROZEN
      ? t("games.lock.your_keypad_froze_after", { count })
      : t("games.lock.you_are_out_after", { count });
  return (
    <div class="stack lock-outcome">
      <Padlock length={lock.digits} faces={faces} open={opened} />
      {opened ? (
        <Celebration>{t("games.lock.you_opened_it_in", { count })}</Celebration>
      ) : (
        <p class="notice centre bad" role="status">
          {shut}
        </p>
      )}
    </div>
  );
}
