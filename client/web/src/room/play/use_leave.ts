// Leaving the room for good.
import { api } from "../../api/client";
import { forgetPlace } from "../../api/places";
import { arrangedFrom } from "../../shared/rooms/join_arranged";
import { navigate } from "../../ui/navigation";
import { useRoom } from "./room_context";

/** Gives a function that takes everyone at this device out, and goes to the page that they came from. */
export function useLeave(): () => Promise<void> {
  const { room, login, sharers } = useRoom();
  return async () => {
    for (const leaver of sharers ?? [login]) {
      await api(leaver.token).rooms.leaveRoom({ room: room.id });
      forgetPlace(room.id, leaver);
    }
    // Back must not lead to a room that has been left.
    navigate(arrangedFrom(room) ?? "/", { replace: true });
  };
}
