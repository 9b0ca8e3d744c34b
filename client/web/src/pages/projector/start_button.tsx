// Lets a host start the match without leaving the projector page. It is drawn only in the host's browser.
import { Play } from "lucide-preact";
import { api } from "../../api/client";
import { savedLogins } from "../../api/logins";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/use_command";

export function StartButton({ room, label }: { room: Room; label: string }) {
  const { busy, run } = useCommand();
  const host = savedLogins().find(({ id }) => id === room.host?.id);
  if (!host || room.seats.length === 0) return null;
  const start = () => run(() => api(host.token).rooms.startMatch({ room: room.id }));
  return (
    <Button variant="primary" class="screen-start" busy={busy} onClick={start}>
      <Play /> {label}
    </Button>
  );
}
