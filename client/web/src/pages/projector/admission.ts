// Gets the projector into a room. It is a player of its own with no seat, so the server sends it no
// secret, whoever opened the page. Only a room for members, which keeps such a player out, is shown
// through the host.
import { api } from "../../api/client";
import { Failure, failureOf } from "../../api/failure";
import { guestLogin } from "../../api/guest";
import { joinWhenLetIn, type Wait } from "../../api/join_room";
import { savedLogins } from "../../api/logins";
import { entryOf } from "../../games/parts/players";
import type { Room } from "../../generated/parlour/v1/room_pb";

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
  const { token } = await guestLogin(name, passwords.server);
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
  if (!room) throw new Failure("UNKNOWN", "The server sent no room.");
  return { room, token };
}

/** Finds the room's host among this browser's players, unless they have a seat and so a board of their own. */
async function admitAsHost(code: string): Promise<Admission | undefined> {
  for (const { id, token } of savedLogins()) {
    const room = await api(token)
      .rooms.getRoom({ room: code })
      .then(
        ({ room }) => room,
        () => undefined,
      );
    if (room?.host?.id === id && !entryOf(room.seats, id)) return { room, token };
  }
  return undefined;
}

export async function admit(code: string, passwords: Passwords, wait: Wait): Promise<Admission> {
  for (let number = 1; ; number++) {
    try {
      return await admitAs(number === 1 ? "Projector" : `Projector ${number}`, code, passwords, wait);
    } catch (error) {
      const { reason } = failureOf(error);
      const asHost = reason === "NOT_A_MEMBER" && (await admitAsHost(code));
      if (asHost) return asHost;
      if (reason !== "NAME_TAKEN" || number === MAX_PROJECTORS) throw error;
    }
  }
}
