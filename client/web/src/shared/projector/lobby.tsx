// Before a match: how to join, who has joined and how to play.
import type { Deadline } from "../../api/deadline";
import { hostHasLeft, isArranged, isQuickMatch } from "../../api/room_facts";
import { gameOf } from "../../games/catalogue";
import { awaitedText } from "../../games/parts/players";
import type { Room, Seat } from "../../generated/parlour/v1/room_pb";
import { Avatar } from "../../players/avatar";
import { teamLabel } from "../results/team_names";
import { inOrderOfNumber, TeamBar } from "../results/teams";
import { Clock } from "../rooms/clock";
import { Fit } from "../../ui/fit";
import { t } from "../../ui/messages";
import { StartButton } from "./host_buttons";
import { Invitation } from "./invitation";

/** With more players than this in teams, their names need the space that the rules take. */
const MAX_BESIDE_RULES = 12;

function awaited(room: Room, deadline: Deadline | undefined): string {
  if (isArranged(room)) return awaitedText(room);
  if (deadline) return t("shared.projector.the_match_is_about");
  if (room.seats.length === 0 || isQuickMatch(room)) return t("shared.projector.waiting_for_players");
  if (hostHasLeft(room)) return t("shared.projector.waiting_for_name_to", { name: room.host?.name });
  return room.host
    ? t("shared.projector.waiting_for_name_to_start", { name: room.host.name })
    : t("shared.projector.waiting_for_the_host");
}

function Arrivals({ seats }: { seats: readonly Seat[] }) {
  return (
    <ul class="screen-arrivals">
      {seats.map(({ player }) => (
        <li key={player?.id}>
          <Avatar player={player} />
          <bdi class="truncate">{player?.name}</bdi>
        </li>
      ))}
    </ul>
  );
}

function Teams({ room }: { room: Room }) {
  return (
    <div class="screen-teams">
      {inOrderOfNumber(room.teams).map((team) => (
        <section key={team.number} class="stack tight" aria-label={teamLabel(team)}>
          <TeamBar team={team} nameOnly />
          <Arrivals seats={room.seats.filter((seat) => seat.team === team.number)} />
        </section>
      ))}
    </div>
  );
}

export function Lobby({ room, deadline }: { room: Room; deadline: Deadline | undefined }) {
  const { Example } = gameOf(room.config);
  const crowded = room.teams.length > 0 && room.seats.length > MAX_BESIDE_RULES;
  return (
    <main class="screen-main lobby">
      <Invitation room={room} />
      <div class="screen-column">
        <div class="row spread">
          <h2 class="screen-headline" aria-live="polite">
            {room.seats.length === 0
              ? t("shared.projector.who_is_playing")
              : t("shared.projector.players", { count: room.seats.length })}
          </h2>
          <p class="screen-awaited grow">{awaited(room, deadline)}</p>
          <StartButton room={room} label={t("shared.projector.start")} />
        </div>
        <Clock deadline={deadline} calm />
        <Fit largestEm={1.3}>
          {room.teams.length > 0 ? <Teams room={room} /> : <Arrivals seats={room.seats} />}
        </Fit>
        <section class="screen-rules screen-panel" hidden={crowded}>
          <h2 class="eyebrow">{t("shared.projector.how_to_play")}</h2>
          {room.config && <Example config={room.config} />}
        </section>
      </div>
    </main>
  );
}
