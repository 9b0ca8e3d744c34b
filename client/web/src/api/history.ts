// Reads a room's events: its finished rounds, and who has been renamed or removed.
import type { Event } from "../generated/parlour/v1/event_pb";
import type { Room, RoomConfig, RoundResult } from "../generated/parlour/v1/room_pb";
import { renamed } from "./player_names";

export interface FinishedRound {
  result: RoundResult;
  /** The options under which the round was played. */
  config: RoomConfig;
  /** The round's events, from its start to its end. */
  events: readonly Event[];
  match: number;
  matchRound: number;
}

/** Oldest first. `config` serves until an event gives the room's options. */
export function finishedRounds(events: readonly Event[], config: RoomConfig): FinishedRound[] {
  const rounds: FinishedRound[] = [];
  let match = 0;
  let matchRound = 0;
  let start = 0;
  for (const [index, { kind }] of events.entries()) {
    if (kind.case === "roomCreated" || kind.case === "configChanged") {
      config = kind.value.config ?? config;
    } else if (kind.case === "matchStarted") {
      match = kind.value.match;
    } else if (kind.case === "roundStarted") {
      matchRound = kind.value.matchRound;
      start = index;
    } else if (kind.case === "roundEnded") {
      rounds.push({ result: kind.value, config, events: events.slice(start, index + 1), match, matchRound });
    }
  }
  return rounds;
}

/** Brings a history into line with the renamings and removals among `changes`, as the server does its own. */
export function withNamesOf(changes: readonly Event[], history: Event[]): Event[] {
  const names = new Map<string, string>();
  const silenced = new Set<string | undefined>();
  for (const { kind, player } of changes) {
    const hidden = kind.case === "removed" && kind.value.hidden;
    if (!player || (!hidden && kind.case !== "renamed")) continue;
    names.set(player.id, player.name);
    if (kind.case !== "renamed" || kind.value.forgotten) silenced.add(player.id);
  }
  if (names.size === 0) return history;
  return renamed(history, ({ id }) => names.get(id)).map((event) =>
    event.kind.case === "chat" && silenced.has(event.player?.id)
      ? { ...event, kind: { case: "chat", value: { ...event.kind.value, text: "" } } }
      : event,
  );
}

/** A host who removes a player from a quick match forfeits, but that player is not shown as the winner. */
export function withoutRemovedWinners(room: Room, events: readonly Event[]): Room {
  const result = room.matchResult;
  if (!result?.forfeited.length) return room;
  const removed = new Set<string | undefined>();
  for (const { kind, player } of events) {
    if (kind.case === "removed" && kind.value.hidden) removed.add(player?.id);
    else if (kind.case === "admitted") removed.delete(player?.id);
  }
  const winners = result.winners.filter(({ id }) => !removed.has(id));
  const scores = result.scores.filter(({ player }) => !removed.has(player?.id));
  return { ...room, matchResult: { ...result, winners, scores } };
}
