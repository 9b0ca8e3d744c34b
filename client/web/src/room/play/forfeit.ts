import { isPlaying, isQuickMatch } from "../../api/room_facts";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";

/** What to say before somebody leaves, ends the match or removes a player, if that may be a forfeit. */
export function forfeitWarning(room: Room): string | undefined {
  if (!isQuickMatch(room) || !isPlaying(room)) return undefined;
  return t("room.play.in_a_rated_quick");
}
