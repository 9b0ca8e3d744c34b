// The room before a match: how to join it, who has, and how to play.
import { entryOf } from "../../games/parts/players";
import { Avatar } from "../../players/avatar";
import { TeamBar } from "../../shared/results/teams";
import { Invitation } from "./invitation";
import { Players } from "./players";
import { useRoom } from "./room_context";
import { Rules } from "./rules";
import { StartControls } from "./start_controls";

function Welcome() {
  const { room, login } = useRoom();
  const seat = entryOf(room.seats, login.id);
  if (!seat) return null;
  const team = room.teams.find(({ number }) => number === seat.team);
  return (
    <section class="welcome banner">
      <Avatar player={seat.player} />
      <h2>
        Welcome, <bdi>{seat.player?.name}</bdi>
      </h2>
      {team && <TeamBar team={team} nameOnly />}
    </section>
  );
}

export function Lobby({ withPlayers }: { withPlayers: boolean }) {
  const { isHost, sharers } = useRoom();
  const invitation = !sharers && (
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
