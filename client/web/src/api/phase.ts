// What a room's phase means to the pages.
import { RoomPhase } from "../generated/parlour/v1/room_pb";

/** A match has started, and is not yet over. */
export function isPlaying({ phase }: { phase: RoomPhase }): boolean {
  return phase === RoomPhase.ROUND || phase === RoomPhase.BETWEEN_ROUNDS;
}
