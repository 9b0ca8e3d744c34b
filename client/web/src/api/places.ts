// Remembers who this browser is in which room, so that a reload or a new tab returns to the same seat.
import { RoomPhase, type Room } from "../generated/parlour/v1/room_pb";
import { api } from "./client";
import { failureOf, isTemporary } from "./failure";
import { currentLogin, savedLogins, selectLogin, tabLogin, type Login } from "./logins";
import { playersInOtherTabs } from "./other_tabs";
import { browserStorage } from "./storage";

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
/** Kept here too, for a browser that forbids storage. */
let latestPlace: Place | undefined;

function savedPlaces(): Place[] {
  return browserStorage.read<Place[]>("places") ?? (latestPlace ? [latestPlace] : []);
}

export function forgetPlace(roomId: string, login: Login): void {
  const others = savedPlaces().filter((place) => place.roomId !== roomId || place.playerId !== login.id);
  browserStorage.write("places", others);
}

/** Makes this tab that player, and notes their place. */
export function rememberPlace(room: { id: string; code: string }, login: Login): void {
  selectLogin(login);
  forgetPlace(room.id, login);
  latestPlace = { code: room.code, roomId: room.id, playerId: login.id };
  browserStorage.write("places", [latestPlace, ...savedPlaces()].slice(0, MAX_PLACES));
}

export function hasPlaces(login: Login): boolean {
  return savedPlaces().some(({ playerId }) => playerId === login.id);
}

function isMember(room: Room, login: Login): boolean {
  const members = [...room.seats.map(({ player }) => player), ...room.spectators];
  // An arranged room closes with its match, and still has the result to show.
  const shown = room.phase !== RoomPhase.CLOSED || room.arrangement !== undefined;
  return shown && members.some((player) => player?.id === login.id);
}

async function resumeAs(login: Login, code: string): Promise<Membership | undefined> {
  const place = savedPlaces().find((place) => place.code === code && place.playerId === login.id);
  if (!place) return undefined;
  try {
    const { room } = await api(login.token).rooms.getRoom({ room: place.roomId });
    if (room && isMember(room, login)) return { login, room };
  } catch (error) {
    if (isTemporary(failureOf(error))) throw error;
  }
  forgetPlace(place.roomId, login);
  return undefined;
}

/**
 * Finds this tab's place in the room, or else a saved one that no other tab is using. Rejects only if the
 * server cannot answer for now.
 */
export async function resumePlace(code: string): Promise<Membership | undefined> {
  const own = tabLogin.value && (await resumeAs(tabLogin.value, code));
  if (own) return own;
  if (!savedPlaces().some((place) => place.code === code)) return undefined;
  const taken = await playersInOtherTabs(code);
  for (const login of savedLogins().filter(({ id }) => !taken.includes(id))) {
    const membership = await resumeAs(login, code);
    if (membership) return membership;
  }
  return undefined;
}

/** The name to offer a newcomer: the usual one, unless that player is already in the room. */
export function suggestedName(code: string): string {
  const login = currentLogin();
  const present = savedPlaces().some((place) => place.code === code && place.playerId === login?.id);
  return login && !present ? login.name : "";
}
