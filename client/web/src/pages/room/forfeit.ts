import { isPlaying } from "../../api/phase";
import type { Room } from "../../generated/parlour/v1/room_pb";

/** What to say before somebody leaves, ends the match or removes a player, if that may be a forfeit. */
export function forfeitWarning(room: Room): string | undefined {
  if (!room.quickMatch || !isPlaying(room)) return undefined;
  return "In a rated quick match against other people, this counts as your loss.";
}
