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
      {room.closedToNewcomers && <p class="notice">{t("room.play.the_room_is_closed")}</p>}
      {room.policy?.membersOnly && <p class="notice">{t("room.play.only_members_may_join_each")}</p>}
      {room.passwordProtected && <p class="notice">{t("room.play.newcomers_also_need_the")}</p>}
      {isLoopback(sharedOrigin.value) && (
        <small class="centre">{t("room.play.this_address_works_only")}</small>
      )}
    </div>
  );
}
