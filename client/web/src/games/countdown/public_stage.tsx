// A round as everyone may see it. The viewer's own answer is never drawn.
import { CountdownFormat } from "../../generated/parlour/v1/countdown_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { Declarations } from "./declarations";
import { Puzzle } from "./puzzle";
import { hasFinished, optionsOf, viewOf } from "./round";

function describeProgress(room: Room): string {
  const { contestants, declaring } = viewOf(room);
  if (optionsOf(room.config).format === CountdownFormat.EVERYONE)
    return `${contestants.filter((each) => hasFinished(room, each)).length} of ${contestants.length} finished`;
  const done = contestants.filter(({ declared, answered }) => (declaring ? declared : answered));
  return `${done.length} of ${contestants.length} ${declaring ? "declared" : "answered"}`;
}

export function PublicStage({ room }: { room: Room }) {
  const view = viewOf(room);
  return (
    <div class="stack">
      <Puzzle tiles={view.tiles} target={view.target} />
      <Declarations view={view} />
      {view.tiles.length > 0 && <p class="centre muted">{describeProgress(room)}</p>}
    </div>
  );
}
