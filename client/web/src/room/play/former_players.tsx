// For the host: those who have left, whose names are still in the room's history, and those who were removed.
import { useState } from "preact/hooks";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { realName } from "./real_name";
import { useRoom } from "./room_context";

interface FormerListProps {
  title: string;
  players: Player[];
  action: string;
  /** The action with the name of its player, for a screen reader. */
  actionOn: (name: string) => string;
  onAction: (playerId: string) => void;
}

/** It starts closed, because a removed name may be rude and the host's screen may be in view. */
function FormerList({ title, players, action, actionOn, onAction }: FormerListProps) {
  const { room } = useRoom();
  const [open, setOpen] = useState(false);
  if (players.length === 0) return null;
  return (
    <details class="disclosure" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title} · {players.length}
      </summary>
      <ul class="players" aria-label={title}>
        {open &&
          players.map((player) => (
            <li key={player.id} class="player">
              <span class="player-name grow">
                <b class="truncate">
                  <bdi>{player.name}</bdi>
                </b>{" "}
                <small>
                  <bdi>{realName(room, player)}</bdi>
                </small>
              </span>
              <Button size="small" aria-label={actionOn(player.name)} onClick={() => onAction(player.id)}>
                {action}
              </Button>
            </li>
          ))}
      </ul>
    </details>
  );
}

export function FormerPlayers({ onManage }: { onManage: (playerId: string) => void }) {
  const { room, rooms } = useRoom();
  const { run } = useCommand();
  const admit = (player: string) =>
    run(() => rooms.managePlayer({ room: room.id, player, change: { case: "admit", value: true } }));
  return (
    <>
      <FormerList
        title={t("room.play.left_the_room")}
        players={room.departed}
        action={t("room.play.manage")}
        actionOn={(name) => t("room.play.manage_name", { name })}
        onAction={onManage}
      />
      <FormerList
        title={t("room.play.removed")}
        players={room.removed}
        action={t("room.play.let_back_in")}
        actionOn={(name) => t("room.play.let_back_in_name", { name })}
        onAction={admit}
      />
    </>
  );
}
