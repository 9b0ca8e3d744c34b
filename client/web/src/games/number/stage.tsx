// Chooses what a player sees during a round of the number game.
import { NumberTask } from "../../generated/parlour/v1/number_pb";
import type { StageProps } from "../game_ui";
import { entryOf } from "../parts/players";
import { Watched } from "../parts/watched";
import { ChooseNumber, FindNumber } from "./higher_lower_stage";
import { Hints } from "./hints";
import { AnswerLists, GuessFromLists } from "./lists_stage";
import { PublicStage } from "./public_stage";
import { usesLists, viewOf } from "./round";

const WATCHED_EACH = 10;

export function Stage(stage: StageProps) {
  return (
    <div class="stack">
      <Task {...stage} />
      <Watched guesses={viewOf(stage.room).watched}>
        {(guesses) => <Hints guesses={guesses.slice(-WATCHED_EACH)} />}
      </Watched>
    </div>
  );
}

function Task(stage: StageProps) {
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
