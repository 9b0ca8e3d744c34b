// A round as everyone may see it. The viewer's own answer is never drawn.
import type { Room } from "../../generated/parlour/v1/room_pb";
import { Puzzle } from "./puzzle";
import { viewOf } from "./round";

export function PublicStage({ room }: { room: Room }) {
  const { tiles, target, contestants, declaring } = viewOf(room);
  const done = contestants.filter(({ declared, answered }) => (declaring ? declared : answered));
  return (
    <div class="stack">
      <Puzzle tiles={tiles} target={target} />
      {tiles.length > 0 && (
        <p class="centre muted">
          {done.length} of {contestants.length} {declaring ? "declared" : "answered"}
        </p>
      )}
    </div>
  );
}
