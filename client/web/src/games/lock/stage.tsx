// Chooses what a player sees during a round of the lock game.
import { LockTask } from "../../generated/parlour/v1/lock_pb";
import { noteOwnMove } from "../fair_play/own_moves";
import type { StageProps } from "../game_ui";
import { entryOf } from "../parts/players";
import { Choose } from "./choose";
import { Crack } from "./crack";
import type { LockNote } from "./evidence";
import { FrozenKeypads } from "./frozen_keypads";
import { Practice } from "./practice";
import { PublicStage } from "./public_stage";
import { lockMove, optionsOf, viewOf } from "./round";
import { WatchedTries } from "./watched_tries";

export function Stage(stage: StageProps) {
  return (
    <div class="stack">
      <Task {...stage} />
      <WatchedTries room={stage.room} />
    </div>
  );
}

function Task(stage: StageProps) {
  const { room, me, move } = stage;
  const view = viewOf(room);
  const options = optionsOf(room.config);
  const choose = async (digits: number[]) => {
    const { result } = await move(lockMove({ case: "choose", value: { digits } }));
    if (result.case === "lock") noteOwnMove<LockNote>(stage, { lock: result.value.lock, secret: digits });
  };
  if (options.practice && entryOf(room.seats, me)) return <Practice {...stage} />;
  if (view.task === LockTask.CHOOSE) return <Choose options={options} onChoose={choose} />;
  const lock = view.locks.find(({ number }) => number === view.ownLock);
  if (!lock || view.locks.some(({ commitment }) => !commitment)) {
    return (
      <>
        <FrozenKeypads {...stage} />
        <PublicStage room={room} me={me} />
      </>
    );
  }
  return <Crack key={lock.number} stage={stage} lock={lock} />;
}
