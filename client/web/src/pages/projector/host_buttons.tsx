// Lets a host move the game on without leaving the projector page. They are drawn only in the host's browser.
import { Play } from "lucide-preact";
import { api, type Api } from "../../api/client";
import { savedLogins } from "../../api/logins";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/use_command";

interface HostButtonProps {
  room: Room;
  label: string;
  call: (rooms: Api["rooms"]) => Promise<unknown>;
}

function HostButton({ room, label, call }: HostButtonProps) {
  const { busy, run } = useCommand();
  const host = savedLogins().find(({ id }) => id === room.host?.id);
  if (!host || room.arrangement) return null;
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
