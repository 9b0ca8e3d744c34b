// What was hidden in the room's latest round.
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { RoundReveal } from "../replay/round_reveal";

export function LatestReveal({ room, events }: { room: Room; events: readonly Event[] }) {
  const { roundResult: result, config } = room;
  if (!result || !config) return null;
  const start = events.findIndex(
    ({ kind }) => kind.case === "roundStarted" && kind.value.round === result.round,
  );
  return <RoundReveal result={result} config={config} events={start < 0 ? [] : events.slice(start)} />;
}
