// Finds the finished rounds in a room's events.
import type { RevealProps } from "../games/game_ui";
import type { Event } from "../generated/parlour/v1/event_pb";
import type { RoomConfig } from "../generated/parlour/v1/room_pb";

export interface FinishedRound extends RevealProps {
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
