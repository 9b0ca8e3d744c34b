// Remembers which players share this device in a room, and pass it round.
import { guests, tabLogin, type Login } from "./logins";
import { browserStorage } from "../ui/storage";

const MAX_ROOMS = 10;

/** Kept here too, for a browser that forbids storage. */
let latest: { roomId: string; logins: Login[] } | undefined;

function savedRooms(): [roomId: string, playerIds: string[]][] {
  return browserStorage.read("sharers") ?? [];
}

export function rememberSharers(roomId: string, logins: Login[]): void {
  latest = { roomId, logins };
  const entry = [roomId, logins.map(({ id }) => id)];
  browserStorage.write("sharers", [entry, ...savedRooms()].slice(0, MAX_ROOMS));
}

/** In seat order. Empty if the room is not played on one device. */
export function sharersOf(roomId: string): Login[] {
  if (latest?.roomId === roomId) return latest.logins;
  const [, ids = []] = savedRooms().find(([id]) => id === roomId) ?? [];
  const logins = [tabLogin.value, ...guests.all()];
  return ids.flatMap((id) => logins.find((login) => login?.id === id) ?? []);
}
