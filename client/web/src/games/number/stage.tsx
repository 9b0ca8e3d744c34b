// Chooses what a player sees during a round of the number game.
import { NumberTask } from "../../generated/parlour/v1/number_pb";
import type { StageProps } from "../game_ui";
import { entryOf } from "../parts/players";
import { ChooseNumber, FindNumber } from "./higher_lower_stage";
import { AnswerLists, GuessFromLists } from "./lists_stage";
import { PublicStage } from "./public_stage";
import { usesLists, viewOf } from "./round";

export function Stage(stage: StageProps) {
  const { room, me } = stage;
  const view = viewOf(room);
  const own = entryOf(view.guessers, me);
  if (usesLists(room.config)) {
    if (view.thinker?.id === me) return <AnswerLists {...stage} />;
    if (own) return <GuessFromLists {...stage} />;
  }
  if (view.task === NumberTask.CHOOSE) return <ChooseNumber {...stage} />;
  return own && view.commitment ? (
    <FindNumber stage={stage} own={own} />
  ) : (
    <PublicStage room={room} me={me} />
  );
}
