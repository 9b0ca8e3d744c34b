// The podium, the way to a rematch, and the last round's result.
import { replayPath } from "../../ui/navigation";
import { Podium } from "../../ui/podium";
import { useRoom } from "./room_context";
import { LatestResult } from "./round";
import { StartControls } from "./start_controls";

export function MatchOver() {
  const { room, isHost } = useRoom();
  return (
    <>
      <section class="card stack" aria-label="Final scores">
        {room.matchResult && <Podium result={room.matchResult} />}
        {room.matchResult?.endedEarly && <p class="muted centre">The match was ended early.</p>}
        {isHost ? (
          <StartControls label="Rematch" />
        ) : (
          <p class="muted centre">Waiting for {room.host?.name} to start a rematch.</p>
        )}
      </section>
      <LatestResult title="The last round" />
      <a class="button quiet" href={replayPath(room.id, room.match)} target="_blank">
        Watch the replay
      </a>
    </>
  );
}
