// The step from making or finding a room to showing it.
import type { Login } from "../../api/logins";
import { rememberPlace } from "../../api/places";
import { navigate } from "../../ui/navigation";

/** Opens the page of a room in which this tab's player already has a place. */
export function enterRoom(
  room: { id: string; code: string } | undefined,
  login: Login,
  { replace = false } = {},
): void {
  if (!room) return;
  rememberPlace(room, login);
  navigate(`/${room.code}`, { replace });
}
