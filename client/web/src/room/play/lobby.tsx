// The room before a match: how to join it, who has, and how to play.
import { isQuickMatch } from "../../api/room_facts";
import { entryOf } from "../../games/parts/players";
import { Avatar } from "../../players/avatar";
import { TeamBar } from "../../shared/results/teams";
import { lazyPart } from "../../ui/lazy_page";
import { rich, t } from "../../ui/messages";
import { Invitation } from "./invitation";
import { Players } from "./players";
import { useRoom } from "./room_context";
import { Rules } from "./rules";
import { StartControls } from "./start_controls";

const MissingMembers = lazyPart(async () => (await import("./class_view")).MissingMembers);

function Welcome() {
  const { room, login } = useRoom();
  const seat = entryOf(room.seats, login.id);
  if (!seat) return null;
  const team = room.teams.find(({ number }) => number === seat.team);
  return (
    <section class="welcome banner">
      <Avatar player={seat.player} />
      <h2>{rich("Welcome, {name}", { name: <bdi>{seat.player?.name}</bdi> })}</h2>
      {team && <TeamBar team={team} nameOnly />}
    </section>
  );
}

export function Lobby({ withPlayers }: { withPlayers: boolean }) {
  const { room, game, isHost, sharers } = useRoom();
  const invitation = !sharers && (
    <section class="card" aria-label={t("Invite players")}>
      <Invitation />
    </section>
  );
  const rules = (
    <section class="card stack">
      <h2>{t("How to play")}</h2>
      <Rules />
    </section>
  );
  return (
    <>
      {isQuickMatch(room) && room.seats.length === 1 && (
        <a class="button" href={`/computer?game=${game.name}`}>
          {t("Nobody is waiting yet. Play the computer instead")}
        </a>
      )}
      {isHost ? invitation : <Welcome />}
      {isHost ? <StartControls label={t("Start")} /> : rules}
      {isHost && room.group && <MissingMembers />}
      {isHost && room.seats.length === 0 && (
        <p class="muted centre">
          {rich("No devices? <link>Show a set on the board</link> instead.", {
            link: (inner) => <a href="/teach">{inner}</a>,
          })}
        </p>
      )}
      {isHost && room.config && game.hasSeatLevels?.(room.config) && (
        <p class="muted centre">{t("To give a player their own level, press ⋮ beside their name.")}</p>
      )}
      {withPlayers && <Players />}
      {isHost ? rules : invitation}
    </>
  );
}
