// Working on a dealt puzzle.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { CountdownRules, CountdownTask, type CountdownView } from "../../generated/parlour/v1/countdown_pb";
import { RoomKind } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { useAction, type Action } from "../../ui/hooks/use_action";
import { rich, t } from "../../ui/messages";
import type { StageProps } from "../game_ui";
import { GiveUp } from "../parts/give_up";
import { HintButton } from "../parts/hint_button";
import { MoveNotice } from "../parts/move_notice";
import { useDraft } from "../parts/use_draft";
import { Builder } from "./builder";
import { Declarations } from "./declarations";
import { Target, Tiles } from "./puzzle";
import { countdownMove, optionsOf, viewOf } from "./round";
import { Answering, Declaring } from "./sending";
import { describeDistance, HINT } from "./wording";
import { closestTo, workOut, type Step, type Tile } from "./working";

const ENDING_DAILY = {
  label: t("games.countdown.im_done"),
  title: t("games.countdown.finish_todays_puzzle"),
  text: t("games.countdown.your_answer_stands_and"),
  action: t("games.countdown.yes_finish"),
};

export function Solve(stage: StageProps) {
  const view = viewOf(stage.room);
  const steps = useDraft<Step[]>(stage, "steps", []);
  const action = useAction();
  const remark = useSignal("");
  const goal = view.declared ?? view.target;
  const begun = steps.value.length > 0 || view.declared !== undefined;
  const closest = begun ? closestTo(goal, workOut(view.tiles, steps.value).tiles) : undefined;
  // A message lies over the steps, so it goes when they change.
  useLayoutEffect(() => {
    remark.value = "";
    action.clearFailure();
  }, [steps.value]);
  const { rules, giveResults, strict } = optionsOf(stage.room.config);
  const messages = (
    <>
      {remark.value && (
        <p class="notice" role="status">
          {remark.value}
        </p>
      )}
      <MoveNotice action={action} />
    </>
  );
  const sending = { stage, steps: steps.value, closest, action, remark };
  return (
    <div class="stack tight countdown-solve">
      <div class="row spread nowrap">
        <Target value={view.target} />
        <Standing view={view} closest={closest} />
      </div>
      {view.repeat && <p class="chip centre">{t("games.countdown.you_missed_this_one")}</p>}
      {strict && view.declaring ? (
        <>
          <Tiles tiles={view.tiles} />
          <div class="countdown-steps-space notice-holder">{messages}</div>
        </>
      ) : (
        <Builder
          dealt={view.tiles}
          goal={goal}
          steps={steps}
          positiveOnly={rules === CountdownRules.TV}
          operators={view.operators}
          asksResults={giveResults}
        >
          {messages}
        </Builder>
      )}
      {view.task === CountdownTask.DECLARE && <Declaring {...sending} />}
      {view.task === CountdownTask.ANSWER && <Answering {...sending} />}
      <div class="row centre">
        {view.task !== CountdownTask.UNSPECIFIED && <HintAndPass stage={stage} action={action} />}
      </div>
      {view.hint && (
        <p class="notice centre tone-amber" role="status">
          {rich("games.countdown.hint_start_with_step", { step: view.hint, b: (inner) => <b>{inner}</b> })}
        </p>
      )}

      <Declarations view={view} />
    </div>
  );
}

function HintAndPass({ stage, action }: { stage: StageProps; action: Action }) {
  const { hint, answer } = viewOf(stage.room);
  const pass = () => stage.move(countdownMove({ case: "passTurn", value: {} }));
  return (
    <>
      {stage.room.config?.hints && !hint && (
        <HintButton
          offer={HINT}
          config={stage.room.config}
          onConfirm={() => stage.move(countdownMove({ case: "hint", value: {} }))}
        />
      )}
      {stage.room.kind === RoomKind.DAILY ? (
        <GiveUp onConfirm={pass} words={answer && ENDING_DAILY} />
      ) : (
        <Button variant="quiet" size="small" onClick={() => action.run(pass)}>
          {answer ? t("games.countdown.im_done") : t("games.countdown.pass")}
        </Button>
      )}
    </>
  );
}

function Standing({ view, closest }: { view: CountdownView; closest: Tile | undefined }) {
  const unsent = view.declaring ? closest?.value : undefined;
  const value = view.declared ?? view.answer?.value ?? unsent;
  const label =
    view.declared !== undefined
      ? t("games.countdown.you_declared")
      : view.answer
        ? t("games.countdown.your_answer")
        : t("games.countdown.closest_tile");
  return (
    <p class="countdown-standing" role="status">
      {value === undefined ? (
        <small>
          {view.declaring ? t("games.countdown.find_a_number_to") : t("games.countdown.your_closest_tile_is")}
        </small>
      ) : (
        <>
          <small>{label}</small>{" "}
          <b key={value} dir="ltr">
            {value}
          </b>{" "}
          <small>{describeDistance(Math.abs(value - view.target))}</small>
        </>
      )}
    </p>
  );
}
