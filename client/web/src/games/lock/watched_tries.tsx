// The latest tries at the viewer's own lock. It belongs on their stage, and never on a shared screen.
import { LockMode } from "../../generated/parlour/v1/lock_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { entryOf } from "../parts/players";
import { Watched } from "../parts/watched";
import { Board } from "./board";
import { optionsOf, viewOf } from "./round";

const SHOWN_EACH = 5;

export function WatchedTries({ room }: { room: Room }) {
  const lock = viewOf(room).locks.find(({ watched }) => watched.length > 0);
  // A shared board is already on show.
  if (!lock || optionsOf(room.config).mode === LockMode.TURNS) return null;
  return (
    <Watched guesses={lock.watched}>
      {(guesses) => (
        <Board
          guesses={guesses.slice(-SHOWN_EACH)}
          total={entryOf(lock.crackers, guesses[0].player?.id)?.attempts ?? guesses.length}
        />
      )}
    </Watched>
  );
}
