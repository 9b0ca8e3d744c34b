// Finds a player's place in a room, and remembers places so that a guest can be offered theirs in a new tab.
import { RoomPhase, type Room } from "../generated/parlour/v1/room_pb";
import { api } from "./client";
import { failureOf, isTemporary } from "./failure";
import { guests, type Login } from "./logins";
import { isArranged, isPresent } from "./room_facts";
import { browserStorage } from "../ui/storage";

interface Place {
  code: string;
  roomId: string;
  playerId: string;
}

/** A player in a room, with their view of it. */
export interface Membership {
  login: Login;
  room: Room;
}

const MAX_PLACES = 40;

function savedPlaces(): Place[] {
  return browserStorage.read<Place[]>("places") ?? [];
}

export function forgetPlace(roomId: string, login: Login): void {
  const others = savedPlaces().filter((place) => place.roomId !== roomId || place.playerId !== login.id);
  browserStorage.write("places", others);
}

export function rememberPlace(room: { id: string; code: string }, login: Login): void {
  forgetPlace(room.id, login);
  const place = { code: room.code, roomId: room.id, playerId: login.id };
  browserStorage.write("places", [place, ...savedPlaces()].slice(0, MAX_PLACES));
}

/** This browser's guests who have been in the room with that code, or else in any room. */
export function guestsWithPlaces(code?: string): Login[] {
  const places = savedPlaces().filter((place) => !code || place.code === code);
  return guests.all().filter(({ id }) => places.some(({ playerId }) => playerId === id));
}

/** `idOrCode` names the room. Returns undefined unless the player is in it. */
async function viewFromInside(login: Login, idOrCode: string): Promise<Room | undefined> {
  try {
    const { room } = await api(login.token).rooms.getRoom({ room: idOrCode });
    // An arranged room closes with its match, and still has the result to show.
    const shown = room && (room.phase !== RoomPhase.CLOSED || isArranged(room));
    return shown && isPresent(room, login.id) ? room : undefined;
  } catch (error) {
    if (isTemporary(failureOf(error))) throw error;
    return undefined;
  }
}

/** This player's place in the room, taken on any device. Rejects only for a temporary failure. */
export async function findPlace(login: Login, code: string): Promise<Membership | undefined> {
  // A closed room no longer answers to its code, so a remembered id is tried first.
  const place = savedPlaces().find((place) => place.code === code && place.playerId === login.id);
  const remembered = place && (await viewFromInside(login, place.roomId));
  if (place && !remembered) forgetPlace(place.roomId, login);
  const room = remembered ?? (await viewFromInside(login, code));
  return room && { login, room };
}
