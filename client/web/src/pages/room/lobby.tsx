// The room before a match: how to join it, who has, and how to play.
import { entryOf } from "../../games/parts/players";
import { Avatar } from "../../ui/avatar";
import { Invitation } from "./invitation";
import { Players } from "./players";
import { useRoom } from "./room_context";
import { Rules } from "./rules";
import { StartControls } from "./start_controls";

function Welcome() {
  const { room, login } = useRoom();
  const seat = entryOf(room.seats, login.id);
  if (!seat) return null;
  return (
    <section class="welcome banner">
      <Avatar player={seat.player} />
      <h2>
        Welcome, <bdi>{login.name}</bdi>
      </h2>
    </section>
  );
}

export function Lobby({ withPlayers }: { withPlayers: boolean }) {
  const { isHost } = useRoom();
  const invitation = (
    <section class="card" aria-label="Invite players">
      <Invitation />
    </section>
  );
  const rules = (
    <section class="card stack">
      <h2>How to play</h2>
      <Rules />
    </section>
  );
  return (
    <>
      {isHost ? invitation : <Welcome />}
      {isHost ? <StartControls label="Start" /> : rules}
      {withPlayers && <Players />}
      {isHost ? rules : invitation}
    </>
  );
}
