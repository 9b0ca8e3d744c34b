// Gets the projector into a room. It is a player of its own with no seat, so the server sends it no secret,
// whoever opened the page. A group's room keeps such a player out, and is shown through this tab's player.
import { api } from "../../api/client";
import { Failure, failureOf, isTemporary } from "../../api/failure";
import { checkRoomCode, joinWhenLetIn, type Wait } from "../../api/join_room";
import { tabLogin } from "../../api/logins";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { projectorLogin } from "../../shared/projector/projector_login";
import { t } from "../../ui/messages";

export interface Passwords {
  server: string;
  room: string;
}

export interface Admission {
  room: Room;
  token: string;
}

/** Names are unique in a room, so a second projector needs another. */
const MAX_PROJECTORS = 20;

async function admitAs(name: string, code: string, passwords: Passwords, wait: Wait): Promise<Admission> {
  const { token } = await projectorLogin(name, passwords.server);
  // A public room can be read without joining it, which keeps the projector out of its lists.
  const room = await api(token)
    .rooms.getRoom({ room: code })
    .then(
      ({ room }) => room,
      (error: unknown) => {
        if (failureOf(error).reason !== "ROOM_PRIVATE") throw error;
        return joinWhenLetIn(token, { room: code, spectate: true, password: passwords.room }, wait);
      },
    );
  if (!room) throw new Failure("UNKNOWN", t("room.projector.the_server_sent_no"));
  return { room, token };
}

/** Returns undefined unless the room is a group's, and this tab's player may read it. */
async function admitForGroup(code: string): Promise<Admission | undefined> {
  const token = tabLogin.value?.token;
  if (!token) return undefined;
  try {
    const { room } = await api(token).rooms.getRoom({ room: code });
    return room?.group ? { room, token } : undefined;
  } catch (error) {
    if (isTemporary(failureOf(error))) throw error;
    return undefined;
  }
}

/** Rejects with NOT_A_MEMBER if somebody from the room's group must sign in first. */
export async function admit(code: string, passwords: Passwords, wait: Wait): Promise<Admission> {
  const forGroup = await admitForGroup(code);
  if (forGroup) return forGroup;
  if ((await checkRoomCode(code))?.membersOnly)
    throw new Failure("NOT_A_MEMBER", t("room.projector.this_room_is_a"));
  for (let number = 1; ; number++) {
    const name = t("shared.rooms.projector") + (number === 1 ? "" : ` ${number}`);
    try {
      return await admitAs(name, code, passwords, wait);
    } catch (error) {
      if (failureOf(error).reason !== "NAME_TAKEN" || number === MAX_PROJECTORS) throw error;
    }
  }
}
