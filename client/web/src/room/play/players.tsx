// Who is in the room, with their scores and their progress in the round.
import { Check, EllipsisVertical, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { deviceId } from "../../api/join_room";
import { isArranged, isPlaying } from "../../api/room_facts";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { Presence, RoomPhase, type Seat } from "../../generated/parlour/v1/room_pb";
import { Avatar } from "../../players/avatar";
import { teamLabel } from "../../shared/results/team_names";
import { inOrderOfNumber, TeamBar } from "../../shared/results/teams";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { lazyDialog } from "../../ui/lazy_page";
import { isolated, rich, t } from "../../ui/messages";
import { AddBot } from "./add_bot";
import { FormerPlayers } from "./former_players";
import "./players.css";
import { realName } from "./real_name";
import { useRoom } from "./room_context";

const ManagePlayerDialog = lazyDialog(async () => (await import("./manage_player")).ManagePlayerDialog);

const ABSENCES: Partial<Record<Presence, string>> = {
  [Presence.DISCONNECTED]: t("room.play.reconnecting_2"),
  [Presence.AWAY]: t("room.play.away"),
};

interface PlayerRowProps {
  player: Player;
  /** Absent for a spectator. */
  seat?: Seat;
  onManage: (playerId: string) => void;
}

function PlayerRow({ player, seat, onManage }: PlayerRowProps) {
  const { room, game, you, isHost } = useRoom();
  const { attempts, seconds, level } = seat?.handicap ?? {};
  const inRound = seat && room.phase === RoomPhase.ROUND;
  const progress = inRound ? game.progress(room, player.id) : undefined;
  const absence = seat && ABSENCES[seat.presence];
  const real = realName(room, player);
  const notes = [
    real && isolated(real),
    player.id === you && t("room.play.you"),
    player.id === room.host?.id && !isArranged(room) && t("room.play.host"),
    seat?.guest && t("room.play.guest"),
    player.program && t("room.play.program"),
    absence,
    (isHost || player.id === you) && room.muted.some(({ id }) => id === player.id) && t("room.play.muted"),
    level && room.config && game.hasSeatLevels?.(room.config) && t("room.play.level_level", { level }),
    seat?.wins && t("room.play.wins", { count: seat.wins }),
    attempts && t("room.play.tries", { count: attempts }),
    seconds && t("room.play.seconds", { count: seconds }),
    inRound &&
      (seat.skipped ? t("room.play.not_waited_for") : (progress?.text ?? t("room.play.plays_next_round"))),
    seat?.wantsRematch && t("room.play.wants_a_rematch"),
  ].filter(Boolean);
  return (
    <li class={absence ? "player absent" : "player"}>
      <Avatar player={player} />
      <span class="player-name grow">
        <b class="truncate">
          <bdi>{player.name}</bdi>
        </b>{" "}
        <small>{notes.join(" · ")}</small>
      </span>
      {progress?.state === "done" && <Check class="player-done" />}
      {seat && room.phase !== RoomPhase.LOBBY && (
        <span key={seat.score} class="player-score">
          {rich("room.play.count_points", {
            count: seat.score,
            hidden: (inner) => <span class="visually-hidden">{inner}</span>,
          })}
        </span>
      )}
      {isHost && (
        <Button
          variant="quiet"
          size="icon"
          class="player-manage"
          aria-label={t("room.play.manage_name", { name: player.name })}
          onClick={() => onManage(player.id)}
        >
          <EllipsisVertical />
        </Button>
      )}
    </li>
  );
}

/** Under their teams, if the room has any. */
function Seats({ onManage }: Pick<PlayerRowProps, "onManage">) {
  const { room, isHost } = useRoom();
  const inLobby = room.phase === RoomPhase.LOBBY;
  // A class of children sees nobody at the bottom.
  const unranked = inLobby || (room.group && room.config?.forChildren && !isHost);
  const seats = unranked ? room.seats : [...room.seats].sort((a, b) => b.score - a.score);
  const teams = inLobby ? inOrderOfNumber(room.teams) : room.teams;
  const rows = (shown: Seat[], label?: string) =>
    shown.length > 0 && (
      <ul class="players" aria-label={label}>
        {shown.map(
          (seat) =>
            seat.player && (
              <PlayerRow key={seat.player.id} player={seat.player} seat={seat} onManage={onManage} />
            ),
        )}
      </ul>
    );
  return (
    <>
      {teams.map((team) => (
        <div key={team.number}>
          <TeamBar team={team} nameOnly={inLobby} />
          {rows(
            seats.filter((seat) => seat.team === team.number),
            teamLabel(team),
          )}
        </div>
      ))}
      {rows(seats.filter((seat) => !teams.some(({ number }) => number === seat.team)))}
    </>
  );
}

export function Players() {
  const { room, rooms, isHost, isSeated } = useRoom();
  const { busy, run } = useCommand();
  const [managedId, setManagedId] = useState<string>();
  const managed = [...room.seats.map(({ player }) => player), ...room.spectators, ...room.departed].find(
    (player) => player?.id === managedId,
  );
  const mayArrange = isHost && !isPlaying(room);
  return (
    <section class="card panel">
      <h2 class="eyebrow">
        {t("room.play.players")} · {room.seats.length}
      </h2>
      {room.seats.length === 0 && <p class="muted">{t("room.play.nobody_has_a_seat")}</p>}
      <Seats onManage={setManagedId} />
      {mayArrange && room.teams.length > 0 && room.seats.length > 1 && (
        <Button
          size="small"
          onClick={() => run(() => rooms.updateRoom({ room: room.id, shuffleTeams: true }))}
        >
          <Shuffle /> {t("room.play.shuffle_teams")}
        </Button>
      )}
      {mayArrange && <AddBot />}
      {room.spectators.length > 0 && (
        <>
          <h2 class="eyebrow">{t("room.play.watching_count", { count: room.spectators.length })}</h2>
          <ul class="players">
            {room.spectators.map((player) => (
              <PlayerRow key={player.id} player={player} onManage={setManagedId} />
            ))}
          </ul>
        </>
      )}
      {!isSeated && !isArranged(room) && (
        <Button
          size="small"
          busy={busy}
          onClick={() => run(() => rooms.joinRoom({ room: room.id, device: deviceId() }))}
        >
          {t("room.play.take_a_seat")}
        </Button>
      )}
      {isHost && <FormerPlayers onManage={setManagedId} />}
      {isHost && managed && (
        <ManagePlayerDialog key={managed.id} player={managed} onClose={() => setManagedId(undefined)} />
      )}
    </section>
  );
}
