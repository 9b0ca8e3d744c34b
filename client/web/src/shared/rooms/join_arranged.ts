// The step into a room that the server has made for a player.
import { api } from "../../api/client";
import { deviceId } from "../../api/join_room";
import type { Login } from "../../api/logins";
import { rememberPlace } from "../../api/places";
import { navigate, route } from "../../ui/navigation";

/** `room` is an id or a code. A player who has gone to another page meanwhile is left there. */
export async function joinArranged(room: string, login: Login, { spectate = false, replace = false } = {}) {
  const from = route.value.pathname;
  const { room: view } = await api(login.token).rooms.joinRoom({ room, spectate, device: deviceId() });
  if (!view) return;
  rememberPlace(view, login);
  if (route.value.pathname === from) navigate(`/${view.code}`, { replace });
}
