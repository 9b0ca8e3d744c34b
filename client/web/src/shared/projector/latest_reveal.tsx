// What was hidden in the room's latest round.
import { finishedRounds } from "../../api/history";
import { gameOf } from "../../games/catalogue";
import { LESSONS } from "../../games/catalogue_lessons";
import { entryOf } from "../../games/parts/players";
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { RoundSummary } from "../results/round_summary";

function latestRound(room: Room, events: readonly Event[]) {
  const rounds = room.config ? finishedRounds(events, room.config) : [];
  return rounds.find(({ result }) => result.round === room.round);
}

export function LatestReveal({ room, events }: { room: Room; events: readonly Event[] }) {
  const round = latestRound(room, events);
  return round ? <RoundSummary round={{ ...round, brief: true }} /> : null;
}

/** In a lesson, the host has no seat and the results wait for them. Its rounds are discussed, not revealed. */
export function discussionOf(room: Room, events: readonly Event[]) {
  const round = latestRound(room, events);
  const isLesson = round?.config.waitForHost && !entryOf(room.seats, room.host?.id);
  if (!isLesson || round.result.voidReason || gameOf(round.config).audit(round)?.verdict === "unfair")
    return undefined;
  const Discussion = LESSONS[gameOf(round.config).name]?.Discussion;
  return Discussion && <Discussion key={room.round} {...round} />;
}
