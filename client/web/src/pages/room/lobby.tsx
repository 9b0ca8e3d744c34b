// The room before a match: how to join it, and how to play.
import { Invitation } from "./invitation";
import { useRoom } from "./room_context";
import { Rules } from "./rules";
import { StartControls } from "./start_controls";

export function Lobby() {
  const { isHost } = useRoom();
  const invitation = (
    <section class="card" aria-label="Invite players">
      <Invitation />
    </section>
  );
  return (
    <>
      {isHost && invitation}
      {isHost && <StartControls label="Start" />}
      <section class="card stack">
        <h2>How to play</h2>
        <Rules />
      </section>
      {!isHost && invitation}
    </>
  );
}
