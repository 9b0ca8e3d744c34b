// How others join this room, and what they need to get in.
import { isLoopback, sharedOrigin } from "../../api/server_address";
import { WaysIn } from "../../shared/rooms/ways_in";
import { t } from "../../ui/messages";
import { useRoom } from "./room_context";

export function Invitation() {
  const { room } = useRoom();
  return (
    <div class="stack">
      <WaysIn code={room.code} path={`/${room.code}`} />
      {room.closedToNewcomers && <p class="notice">{t("The room is closed to newcomers.")}</p>}
      {room.policy?.membersOnly && (
        <p class="notice">{t("Only members may join. Each signs in with their own passcode.")}</p>
      )}
      {room.passwordProtected && <p class="notice">{t("Newcomers also need the room’s password.")}</p>}
      {isLoopback(sharedOrigin.value) && (
        <small class="centre">{t("This address works only on this computer.")}</small>
      )}
    </div>
  );
}
