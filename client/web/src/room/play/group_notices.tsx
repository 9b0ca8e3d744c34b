// What somebody in a group's room needs to be told: that they are a guest, or that the host has left.
import { hostHasLeft } from "../../api/room_facts";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { rich, t } from "../../ui/messages";
import { useRoom } from "./room_context";

export function GroupNotices() {
  const { room, isHost, isSeated } = useRoom();
  return (
    <>
      {room.role === GroupRole.GUEST && isSeated && <p class="notice">{t("room.play.you_are_a_guest")}</p>}
      {hostHasLeft(room) && !isHost && (
        <p class="notice" role="status">
          {rich("room.play.name_has_left_only", {
            name: <bdi>{room.host?.name}</bdi>,
          })}
        </p>
      )}
    </>
  );
}
