// The two ways to lose a seat in a quick match before it starts.
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { forgetPlace } from "../../api/places";
import { isPresent, isQuickMatch } from "../../api/room_facts";
import type { RoomSession } from "../../api/room_session";
import { Presence } from "../../generated/parlour/v1/room_pb";
import type { RoomState } from "./room_context";

/** Somebody who goes to another page no longer wants the match that they were waiting for. */
export function backOutOfQuickMatch(session: RoomSession, login: Login): void {
  const room = session.room.value;
  if (!isQuickMatch(room) || room.match > 0 || session.connection.value === "ended") return;
  forgetPlace(room.id, login);
  // If this fails, the match still starts only for those who are present.
  api(login.token)
    .rooms.leaveRoom({ room: room.id })
    .catch(() => undefined);
}

/** The viewer was waiting, but was not connected when two others were. */
export function startedWithout({ room, session, login }: RoomState): boolean {
  if (!isQuickMatch(room) || (isPresent(room, login.id) && session.connection.value !== "ended"))
    return false;
  const own = session.events.value.filter(({ player }) => player?.id === login.id).slice(-2);
  return (
    own[1]?.kind.case === "left" &&
    own[0]?.kind.case === "presenceChanged" &&
    own[0].kind.value.presence !== Presence.HERE
  );
}
