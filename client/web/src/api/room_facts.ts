// What a room's phase, kind and lists of people mean to the pages.
import type { Player } from "../generated/parlour/v1/player_pb";
import { Presence, RoomKind, RoomPhase, type Room } from "../generated/parlour/v1/room_pb";

/** A match has started, and is not yet over. */
export function isPlaying({ phase }: { phase: RoomPhase }): boolean {
  return phase === RoomPhase.ROUND || phase === RoomPhase.BETWEEN_ROUNDS;
}

export function isQuickMatch({ kind }: Room): boolean {
  return kind === RoomKind.QUICK_MATCH;
}

export function isTraining({ kind }: Room): boolean {
  return kind === RoomKind.TRAINING;
}

export function isSolo({ kind }: Room): boolean {
  return kind === RoomKind.TRAINING || kind === RoomKind.DAILY || kind === RoomKind.ASSIGNMENT;
}

/** The server made the room for certain players, and it plays one match. */
export function isArranged(room: Room): boolean {
  return isSolo(room) || room.kind === RoomKind.TOURNAMENT;
}

/** The player has a seat or is watching. */
export function isPresent({ seats, spectators }: Room, playerId: string | undefined): boolean {
  return [...seats.map(({ player }) => player), ...spectators].some((player) => player?.id === playerId);
}

/** A group's room keeps its host when they leave, because only an organiser can take their place. */
export function hostHasLeft(room: Room): boolean {
  return room.kind === RoomKind.GROUP && !isPresent(room, room.host?.id);
}

/** Those who are away, and for whom the round is still waiting. */
export function awaitedAbsentees({ seats }: Room): Player[] {
  return seats.flatMap(({ player, awaited, presence, skipped }) =>
    player && awaited && !skipped && presence === Presence.AWAY ? [player] : [],
  );
}
