// Sends an answer or a declaration, from the tiles or as it was typed.
import type { Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { failureOf, isStale } from "../../api/failure";
import type { CountdownView } from "../../generated/parlour/v1/countdown_pb";
import { Button } from "../../ui/button";
import type { Action } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import type { StageProps } from "../game_ui";
import { playSound } from "../parts/sound";
import { useDraft } from "../parts/use_draft";
import { Steps } from "./builder";
import { countdownMove, optionsOf, viewOf } from "./round";
import { TypedAnswer } from "./typed_answer";
import { withMadeTiles, type Step, type Tile } from "./working";

interface SendProps {
  stage: StageProps;
  steps: readonly Step[];
  closest: Tile | undefined;
  action: Action;
  /** Takes what the player should be told that is not a refusal. */
  remark: Signal<string>;
}

export function Declaring({ stage, closest, action, remark }: SendProps) {
  const text = useDraft(stage, "declaration", "");
  const { strict } = optionsOf(stage.room.config);
  function declare(value: number | undefined) {
    const advice = strict ? t("games.countdown.type_a_number_first") : t("games.countdown.make_a_tile_or");
    remark.value = value === undefined ? advice : "";
    if (value !== undefined) action.run(() => stage.move(countdownMove({ case: "declare", value })));
  }
  return (
    <>
      {!strict && (
        <Button
          variant="primary"
          disabled={!closest}
          busy={action.busy}
          onClick={() => declare(closest?.value)}
        >
          {closest
            ? t("games.countdown.declare_value", { value: closest.value })
            : t("games.countdown.declare_a_tile")}
        </Button>
      )}
      <TypedAnswer
        label={t("games.countdown.number_to_declare")}
        submitLabel={t("games.countdown.declare")}
        numeric
        text={text}
        busy={action.busy}
        onSubmit={(typed) => declare(typed ? Number(typed) : closest?.value)}
      />
    </>
  );
}

function worthSending(tile: Tile, view: CountdownView): boolean {
  if (view.declared !== undefined) return tile.value === view.declared;
  return Math.abs(tile.value - view.target) < (view.answer?.distance ?? Infinity);
}

function whyNothingIsSent({ declared, answer }: CountdownView): string {
  if (declared !== undefined) return t("games.countdown.make_number_from_the", { number: declared });
  if (!answer) return t("games.countdown.tap_tiles_or_type");
  return t("games.countdown.your_number_is_already", { number: answer.value });
}

export function Answering({ stage, steps, closest, action, remark }: SendProps) {
  const text = useDraft(stage, "working", "");
  // The server's lines of working are shown unless they came from the tiles, which show their own.
  const fromTiles = useDraft(stage, "from-tiles", false);
  const view = viewOf(stage.room);

  async function send(value: string, isLine = false) {
    remark.value = "";
    const move = countdownMove({ case: "answer", value }, isLine && view.declared !== undefined);
    const { result } = await stage.move(move);
    if (result.case !== "countdown") return;
    if (result.value.distance === 0) playSound("good");
    if (result.value.earlierStands)
      remark.value = t("games.countdown.that_makes_number_so", { number: result.value.value });
  }

  // A number may be both a dealt tile and a made one. A refusal costs nothing, so the dealt one is tried first.
  async function sendTyped(typed: string) {
    const isLine = typed.includes("=");
    await send(typed, isLine).catch((error: unknown) => {
      const whole = withMadeTiles(typed, view.tiles, steps);
      if (!whole || isStale(failureOf(error))) throw error;
      return send(whole, isLine);
    });
    fromTiles.value = false;
    if (text.value.trim() === typed) text.value = "";
  }

  // A better tile is sent at once, so that it counts even if time runs out.
  const unsent = closest && !stage.room.paused && worthSending(closest, view) ? closest : undefined;
  const working = unsent ? unsent.steps.join("; ") || String(unsent.value) : "";
  function sendTile() {
    if (!unsent) return;
    fromTiles.value = true;
    action.run(() => send(working));
  }
  useEffect(sendTile, [working]);

  function submit(typed: string) {
    if (typed) return action.run(() => sendTyped(typed));
    if (unsent) return sendTile();
    action.clearFailure();
    remark.value = whyNothingIsSent(view);
  }

  return (
    <>
      <TypedAnswer
        label={t("games.countdown.type_your_working")}
        submitLabel={t("games.countdown.submit")}
        text={text}
        busy={action.busy}
        onSubmit={submit}
      />
      {view.working.length > 0 && !fromTiles.value && (
        <Steps label={t("games.countdown.your_working_so_far")} lines={view.working} />
      )}
    </>
  );
}
