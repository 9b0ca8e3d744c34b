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
      <h2>{rich("room.play.welcome_name", { name: <bdi>{seat.player?.name}</bdi> })}</h2>
      {team && <TeamBar team={team} nameOnly />}
    </section>
  );
}

export function Lobby({ withPlayers }: { withPlayers: boolean }) {
  const { room, game, isHost, sharers } = useRoom();
  const invitation = !sharers && (
    <section class="card" aria-label={t("room.play.invite_players")}>
      <Invitation />
    </section>
  );
  const rules = (
    <section class="card stack">
      <h2>{t("room.play.how_to_play")}</h2>
      <Rules />
    </section>
  );
  return (
    <>
      {isQuickMatch(room) && room.seats.length === 1 && (
        <a class="button" href={`/computer?game=${game.name}`}>
          {t("room.play.nobody_is_waiting_yet")}
        </a>
      )}
      {isHost ? invitation : <Welcome />}
      {isHost ? <StartControls label={t("room.play.start")} /> : rules}
      {isHost && room.group && <MissingMembers />}
      {isHost && room.seats.length === 0 && (
        <p class="muted centre">
          {rich("room.play.no_devices_show_a", {
            link: (inner) => <a href="/teach">{inner}</a>,
          })}
        </p>
      )}
      {isHost && room.config && game.hasSeatLevels?.(room.config) && (
        <p class="muted centre">{t("room.play.to_give_a_player")}</p>
      )}
      {withPlayers && <Players />}
      {isHost ? rules : invitation}
    </>
  );
}
