// Magic lists, for the thinker and for a guesser.
import { useSignal } from "@preact/signals";
import { Undo2 } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { NumberTask } from "../../generated/parlour/v1/number_pb";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import type { StageProps } from "../game_ui";
import { MoveNotice } from "../parts/move_notice";
import { entryOf } from "../parts/players";
import { useDraft } from "../parts/use_draft";
import { AnswerStrip, ListCard } from "./list_card";
import { NumberEntry } from "./number_entry";
import { numberMove, optionsOf, viewOf } from "./round";
import { YesOrNo } from "./yes_or_no";

export function AnswerLists({ room, move }: StageProps) {
  const { lists, listCount, task } = viewOf(room);
  const { max = 0, lies } = optionsOf(room.config);
  const list = lists[lists.length - 1];
  const action = useAction();
  const answer = (value: boolean) => action.run(() => move(numberMove({ case: "inList", value })));
  const undo = () => action.run(() => move(numberMove({ case: "undo", value: {} })));
  return (
    <div class="game-controls">
      <p class="centre">
        <b>{t("games.number.think_of_a_number", { max })}</b>
        <br />
        {lies ? t("games.number.you_may_lie_once") : t("games.number.keep_it_to_yourself")}
      </p>
      <div aria-live="polite">{list && <ListCard key={lists.length} list={list} place={lists.length} />}</div>
      <YesOrNo
        list={lists.length}
        waiting={task !== NumberTask.ANSWER}
        busy={action.busy}
        onAnswer={answer}
      />
      <div class="notice-holder">
        <AnswerStrip lists={lists} count={listCount} current={lists.length} />
        <MoveNotice action={action} />
      </div>
      <Button
        variant="quiet"
        size="small"
        data-question={lists.filter(({ answer }) => answer !== undefined).length}
        disabled={lists[0]?.answer === undefined}
        busy={action.busy}
        onClick={undo}
      >
        <Undo2 /> {t("games.number.undo")}
      </Button>
    </div>
  );
}

export function GuessFromLists(stage: StageProps) {
  const { lists, listCount, task, board } = viewOf(stage.room);
  const picked = useSignal<number | undefined>(undefined);
  useLayoutEffect(() => void (picked.value = undefined), [lists.length]);
  const place = picked.value ?? lists.length;
  const list = lists[place - 1];
  const [guess] = board;
  return (
    <div class="game-columns">
      <div class="stack tight">
        <AnswerStrip
          lists={lists}
          count={listCount}
          current={place}
          onPick={(other) => (picked.value = other)}
        />
        <div aria-live="polite">{list && <ListCard key={place} list={list} place={place} compact />}</div>
      </div>
      {task === NumberTask.GUESS && <SealedGuess {...stage} />}
      {guess && (
        <div class="stack tight centre number-outcome" role="status">
          <p class="eyebrow">{t("games.number.your_sealed_guess")}</p>
          <p class="game-figure">{guess.value}</p>
          <p class="muted">{t("games.number.it_is_worth_points", { points: guess.worth })}</p>
        </div>
      )}
    </div>
  );
}

function SealedGuess(stage: StageProps) {
  const { room, me, move } = stage;
  const { lists, listCount, guessers, worth } = viewOf(room);
  const { max = 0 } = optionsOf(room.config);
  const typed = useDraft(stage, "guess", "");
  const action = useAction();
  const passed = entryOf(guessers, me)?.passed;
  return (
    <div class="stack tight">
      <NumberEntry
        max={max}
        typed={typed}
        placeholder={t("games.number.one_guess_from_1", { max })}
        submitLabel={t("games.number.guess_for_points", { points: worth })}
        action={action}
        onSubmit={(value) => move(numberMove({ case: "guess", value }))}
      />
      {lists.length < listCount && (
        <Button
          variant="quiet"
          size="small"
          disabled={passed}
          data-question={lists.length}
          busy={action.busy}
          onClick={() => action.run(() => move(numberMove({ case: "passTurn", value: {} })))}
        >
          {passed ? t("games.number.waiting_for_the_next") : t("games.number.wait_for_the_next")}
        </Button>
      )}
    </div>
  );
}
