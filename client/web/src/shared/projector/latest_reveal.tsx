// What was hidden in the room's latest round.
import { finishedRounds } from "../../api/history";
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { RoundSummary } from "../results/round_summary";

export function LatestReveal({ room, events }: { room: Room; events: readonly Event[] }) {
  const rounds = room.config ? finishedRounds(events, room.config) : [];
  const round = rounds.find(({ result }) => result.round === room.round);
  return round ? <RoundSummary round={{ ...round, brief: true }} /> : null;
}
