// Gets the projector into a room. It is always a player of its own with no seat, so the server sends it
// no secret, whoever opened the page.
import { api } from "../../api/client";
import { Failure, failureOf } from "../../api/failure";
import { guestLogin } from "../../api/guest";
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

async function admitAs(name: string, code: string, passwords: Passwords): Promise<Admission> {
  const { token } = await guestLogin(name, passwords.server);
  const { rooms } = api(token);
  // A public room can be read without joining it, which keeps the projector out of its lists.
  const { room } = await rooms.getRoom({ room: code }).catch((error: unknown) => {
    if (failureOf(error).reason !== "ROOM_PRIVATE") throw error;
    return rooms.joinRoom({ room: code, spectate: true, password: passwords.room });
  });
  if (!room) throw new Failure("UNKNOWN", "The server sent no room.");
  return { room, token };
}

export async function admit(code: string, passwords: Passwords): Promise<Admission> {
  for (let number = 1; ; number++) {
    try {
      return await admitAs(number === 1 ? "Projector" : `Projector ${number}`, code, passwords);
    } catch (error) {
      if (failureOf(error).reason !== "NAME_TAKEN" || number === MAX_PROJECTORS) throw error;
    }
  }
}
