// Lets a host move the game on without leaving the projector page. They are drawn only in the host's tab.
import { Play } from "lucide-preact";
import { api, type Api } from "../../api/client";
import { tabLogin } from "../../api/logins";
import { isArranged } from "../../api/room_facts";
import { RoomKind, type Room } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/use_command";

interface HostButtonProps {
  room: Room;
  label: string;
  call: (rooms: Api["rooms"]) => Promise<unknown>;
}

function HostButton({ room, label, call }: HostButtonProps) {
  const { busy, run } = useCommand();
  const host = tabLogin.value;
  // Only a group's room is seen through this tab's own player, so only there does `mayHost` speak of them.
  const hosts = room.kind === RoomKind.GROUP ? room.mayHost : room.host?.id === host?.id && !isArranged(room);
  if (!host || !hosts) return null;
  return (
    <Button
      variant="primary"
      class="screen-start"
      busy={busy}
      onClick={() => run(() => call(api(host.token).rooms))}
    >
      <Play /> {label}
    </Button>
  );
}

export function StartButton({ room, label }: { room: Room; label: string }) {
  if (room.seats.length === 0) return null;
  return <HostButton room={room} label={label} call={(rooms) => rooms.startMatch({ room: room.id })} />;
}

export function NextRoundButton({ room }: { room: Room }) {
  if (room.paused) return null;
  return <HostButton room={room} label="Next round" call={(rooms) => rooms.endRound({ room: room.id })} />;
}
