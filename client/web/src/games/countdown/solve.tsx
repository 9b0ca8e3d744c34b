// Working on a dealt puzzle, and sending the answer or the declaration.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CountdownRules, CountdownTask, type CountdownView } from "../../generated/parlour/v1/countdown_pb";
import { RoomKind } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { ErrorNotice } from "../../ui/notice";
import { playSound } from "../../ui/sound";
import { useAction, type Action } from "../../ui/use_action";
import { useDraft } from "../../ui/use_draft";
import type { StageProps } from "../game_ui";
import { GiveUp } from "../parts/give_up";
import { HintButton } from "../parts/hint_button";
import { Builder, Steps } from "./builder";
import { Declarations } from "./declarations";
import { Target } from "./puzzle";
import { countdownMove, optionsOf, viewOf } from "./round";
import { TypedAnswer } from "./typed_answer";
import { describeDistance, HINT } from "./wording";
import { closestTo, workOut, type Step, type Tile } from "./working";

export function Solve(stage: StageProps) {
  const view = viewOf(stage.room);
  const steps = useDraft<Step[]>(stage, "steps", []);
  const action = useAction();
  const goal = view.declared ?? view.target;
  const begun = steps.value.length > 0 || view.declared !== undefined;
  const closest = begun ? closestTo(goal, workOut(view.tiles, steps.value).tiles) : undefined;
  const pass = () => stage.move(countdownMove({ case: "passTurn", value: {} }));
  const passWastesOnlyGo = !view.answer && stage.room.kind === RoomKind.DAILY;
  return (
    <div class="stack tight countdown-solve">
      <div class="row spread nowrap">
        <Target value={view.target} />
        <Standing view={view} closest={closest} />
      </div>
      {view.hint && (
        <p class="notice centre tone-amber" role="status">
          Hint: start with <b>{view.hint}</b>
        </p>
      )}
      <Builder
        dealt={view.tiles}
        goal={goal}
        steps={steps}
        positiveOnly={optionsOf(stage.room.config).rules === CountdownRules.TV}
      />
      <ErrorNotice failure={action.failure} />
      {view.task === CountdownTask.DECLARE && <Declaring stage={stage} closest={closest} action={action} />}
      {view.task === CountdownTask.ANSWER && <Answering stage={stage} closest={closest} action={action} />}
      {view.task !== CountdownTask.UNSPECIFIED && (
        <div class="row centre">
          {stage.room.config?.hints && !view.hint && (
            <HintButton
              offer={HINT}
              onConfirm={() => stage.move(countdownMove({ case: "hint", value: {} }))}
            />
          )}
          {passWastesOnlyGo ? (
            <GiveUp onConfirm={pass} />
          ) : (
            <Button variant="quiet" size="small" onClick={() => action.run(pass)}>
              {view.answer ? "I’m done" : "Pass"}
            </Button>
          )}
        </div>
      )}
      <Declarations view={view} />
    </div>
  );
}

function Standing({ view, closest }: { view: CountdownView; closest: Tile | undefined }) {
  const unsent = view.declaring ? closest?.value : undefined;
  const value = view.declared ?? view.answer?.value ?? unsent;
  const label = view.declared !== undefined ? "You declared" : view.answer ? "Your answer" : "Closest tile";
  return (
    <p class="countdown-standing" role="status">
      {value === undefined ? (
        <small>{view.declaring ? "Find a number to declare." : "Your closest tile is sent for you."}</small>
      ) : (
        <>
          <small>{label}</small> <b key={value}>{value}</b>{" "}
          <small>{describeDistance(Math.abs(value - view.target))}</small>
        </>
      )}
    </p>
  );
}

interface SendProps {
  stage: StageProps;
  closest: Tile | undefined;
  action: Action;
}

function Declaring({ stage, closest, action }: SendProps) {
  const text = useDraft(stage, "declaration", "");
  const declare = (value: number) => action.run(() => stage.move(countdownMove({ case: "declare", value })));
  return (
    <>
      {closest && (
        <Button variant="primary" busy={action.busy} onClick={() => declare(closest.value)}>
          Declare {closest.value}
        </Button>
      )}
      <TypedAnswer
        label="Number to declare"
        submitLabel="Declare"
        numeric
        text={text}
        busy={action.busy}
        onSubmit={(typed) => declare(Number(typed))}
      />
    </>
  );
}

function worthSending(tile: Tile, view: CountdownView): boolean {
  if (view.declared !== undefined) return tile.value === view.declared;
  return Math.abs(tile.value - view.target) < (view.answer?.distance ?? Infinity);
}

function Answering({ stage, closest, action }: SendProps) {
  const text = useDraft(stage, "working", "");
  const remark = useSignal("");
  // The server's lines of working are shown unless they came from the tiles, which show their own.
  const fromTiles = useDraft(stage, "from-tiles", false);
  const { working, declared } = viewOf(stage.room);
  const send = async (value: string) => {
    remark.value = "";
    const isLine = value.includes("=");
    const move = countdownMove({ case: "answer", value }, isLine && declared !== undefined);
    const { result } = await stage.move(move);
    if (result.case !== "countdown") return;
    if (result.value.distance === 0) playSound("good");
    if (result.value.earlierStands)
      remark.value = `That makes ${result.value.value}, so your earlier answer stands.`;
  };
  const sendTyped = async (typed: string) => {
    await send(typed);
    fromTiles.value = false;
    if (text.value === typed) text.value = "";
  };

  // A better tile is sent at once, so that it counts even if time runs out.
  const unsent =
    closest && !stage.room.paused && worthSending(closest, viewOf(stage.room)) ? closest : undefined;
  const sendTile = () => {
    if (!unsent) return;
    fromTiles.value = true;
    action.run(() => send(unsent.expression));
  };
  useEffect(sendTile, [unsent?.expression]);

  return (
    <>
      {unsent && action.failure && <Button onClick={sendTile}>Send {unsent.value} again</Button>}
      {working.length > 0 && !fromTiles.value && <Steps label="Your working so far" lines={working} />}
      <TypedAnswer
        label="Type your working"
        submitLabel="Submit"
        text={text}
        busy={action.busy}
        onSubmit={(typed) => action.run(() => sendTyped(typed))}
      />
      {remark.value && (
        <p class="notice" role="status">
          {remark.value}
        </p>
      )}
    </>
  );
}
