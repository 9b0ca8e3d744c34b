// What the lock game gives to a lesson.
import { CrackerState } from "../../generated/parlour/v1/lock_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";
import type { Effort } from "../game_ui";
import { entryOf } from "../parts/players";
import { viewOf } from "./round";

export { Discussion } from "./discussion";

/** Those who have not begun or cannot go on come first, and then those who have tried most. */
export function effortOf(room: Room, playerId: string): Effort {
  const cracker = entryOf(
    viewOf(room).locks.flatMap(({ crackers }) => crackers),
    playerId,
  );
  if (!cracker || cracker.state === CrackerState.OPENED) return { need: 0 };
  const trying = cracker.state === CrackerState.CRACKING && cracker.attempts > 0;
  return { need: trying ? cracker.attempts : Number.MAX_SAFE_INTEGER };
}
