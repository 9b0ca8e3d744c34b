// Lets a host move the game on without leaving the projector page. They are drawn only in the host's tab.
import { Play } from "lucide-preact";
import { api } from "../../api/client";
import { tabLogin } from "../../api/logins";
import { commandsOn, type RoomCommands } from "../../api/room_commands";
import { isArranged } from "../../api/room_facts";
import { RoomKind, type Room } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { GoOnButton } from "../rooms/go_on_button";

/** Undefined unless this tab's player runs the room. */
function hostCommands(room: Room): RoomCommands | undefined {
  const host = tabLogin.value;
  // Only a group's room is seen through this tab's own player, so only there does `mayHost` speak of them.
  const hosts = room.kind === RoomKind.GROUP ? room.mayHost : room.host?.id === host?.id && !isArranged(room);
  return host && hosts ? commandsOn(room, api(host.token).rooms) : undefined;
}

function HostButton({ label, command }: { label: string; command?: () => Promise<unknown> }) {
  const { busy, run } = useCommand();
  if (!command) return null;
  return (
    <Button variant="primary" class="screen-start" busy={busy} onClick={() => run(command)}>
      <Play /> {label}
    </Button>
  );
}

export function StartButton({ room, label }: { room: Room; label: string }) {
  if (room.seats.length === 0) return null;
  return <HostButton label={label} command={hostCommands(room)?.startMatch} />;
}

export function NextRoundButton({ room }: { room: Room }) {
  if (room.paused) return null;
  return <HostButton label={t("shared.projector.next_round")} command={hostCommands(room)?.endRound} />;
}

export function HostGoOnButton({ room }: { room: Room }) {
  const commands = hostCommands(room);
  return commands ? <GoOnButton room={room} commands={commands} /> : null;
}
