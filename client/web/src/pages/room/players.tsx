// Who is in the room, with their scores and their progress in the round.
import { Check, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { isPlaying } from "../../api/phase";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { Presence, RoomPhase, type Seat } from "../../generated/parlour/v1/room_pb";
import { Avatar } from "../../ui/avatar";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/confirm_dialog";
import { useCommand } from "../../ui/use_command";
import { AddBot } from "./add_bot";
import { forfeitWarning } from "./forfeit";
import "./players.css";
import { useRoom } from "./room_context";

const ABSENCES: Partial<Record<Presence, string>> = {
  [Presence.DISCONNECTED]: "Reconnecting",
  [Presence.AWAY]: "Away",
};

interface PlayerRowProps {
  player: Player;
  /** Absent for a spectator. */
  seat?: Seat;
  onRemove: (player: Player) => void;
}

function PlayerRow({ player, seat, onRemove }: PlayerRowProps) {
  const { room, game, login, isHost } = useRoom();
  const isMe = player.id === login.id;
  const inRound = seat && room.phase === RoomPhase.ROUND;
  const progress = inRound ? game.progress(room, player.id) : undefined;
  const absence = seat && ABSENCES[seat.presence];
  const notes = [
    isMe && "You",
    player.id === room.host?.id && "Host",
    absence,
    inRound && (progress?.text ?? "Plays next round"),
  ].filter(Boolean);
  return (
    <li class={absence ? "player absent" : "player"}>
      <Avatar player={player} />
      <span class="player-name grow">
        <b class="truncate">{player.name}</b> <small>{notes.join(" · ")}</small>
      </span>
      {progress?.state === "done" && <Check class="player-done" />}
      {seat && room.phase !== RoomPhase.LOBBY && (
        <span key={seat.score} class="player-score">
          {seat.score}
          <span class="visually-hidden"> points</span>
        </span>
      )}
      {isHost && (
        <span class="player-remove">
          {!isMe && (
            <Button
              variant="quiet"
              size="icon"
              aria-label={`Remove ${player.name}`}
              onClick={() => onRemove(player)}
            >
              <X />
            </Button>
          )}
        </span>
      )}
    </li>
  );
}

export function Players() {
  const { room, rooms, isHost, isSeated } = useRoom();
  const { busy, run } = useCommand();
  const [removing, setRemoving] = useState<Player>();
  const remove = (player: Player) => rooms.removePlayer({ room: room.id, player: player.id });
  const onRemove = (player: Player) =>
    player.botLevel && !isPlaying(room) ? run(() => remove(player)) : setRemoving(player);
  const seats =
    room.phase === RoomPhase.LOBBY ? room.seats : [...room.seats].sort((a, b) => b.score - a.score);
  return (
    <section class="card panel">
      <h2 class="eyebrow">Players · {seats.length}</h2>
      {seats.length === 0 && <p class="muted">Nobody has a seat yet.</p>}
      <ul class="players">
        {seats.map(
          (seat) =>
            seat.player && (
              <PlayerRow key={seat.player.id} player={seat.player} seat={seat} onRemove={onRemove} />
            ),
        )}
      </ul>
      {isHost && !isPlaying(room) && <AddBot />}
      {room.spectators.length > 0 && (
        <>
          <h2 class="eyebrow">Watching · {room.spectators.length}</h2>
          <ul class="players">
            {room.spectators.map((player) => (
              <PlayerRow key={player.id} player={player} onRemove={onRemove} />
            ))}
          </ul>
        </>
      )}
      {!isSeated && (
        <Button size="small" busy={busy} onClick={() => run(() => rooms.joinRoom({ room: room.id }))}>
          Take a seat
        </Button>
      )}
      {removing && (
        <ConfirmDialog
          title={`Remove ${removing.name}?`}
          text={forfeitWarning(room) ?? "That player cannot join this room again."}
          action="Remove"
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </section>
  );
}
