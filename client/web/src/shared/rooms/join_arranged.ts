// The ways into and out of a room that the server has made for a player.
import { api } from "../../api/client";
import { deviceId } from "../../api/join_room";
import type { Login } from "../../api/logins";
import { rememberPlace } from "../../api/places";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { navigate, route, tournamentPath } from "../../ui/navigation";

/** `room` is an id or a code. A player who has gone to another page meanwhile is left there. */
export async function joinArranged(room: string, login: Login, { spectate = false, replace = false } = {}) {
  const from = route.value.pathname;
  const { room: view } = await api(login.token).rooms.joinRoom({ room, spectate, device: deviceId() });
  if (!view) return;
  rememberPlace(view, login);
  if (route.value.pathname === from) navigate(`/${view.code}`, { replace });
}

/** The page that the room's players came from. Undefined if the server did not make the room. */
export function arrangedFrom({ arrangement }: Room): string | undefined {
  switch (arrangement?.purpose.case) {
    case "tournament":
      return tournamentPath(arrangement.purpose.value);
    case "training":
      return "/train";
    case "assignment":
      return `/homework/${arrangement.purpose.value}`;
    case "daily":
      return "/daily";
    default:
      return undefined;
  }
}
