// Which of the people at one device should have it.
import type { Login } from "../../api/logins";
import type { RoomSession } from "../../api/room_session";
import { tabStorage } from "../../ui/storage";
import { gameOf } from "../../games/catalogue";
import { entryOf } from "../../games/parts/players";
import { RoomPhase, type Room } from "../../generated/parlour/v1/room_pb";

/** One of the people at the device. Each has a session, because each has a view of their own. */
export interface Sharer {
  login: Login;
  session: RoomSession;
}

/** Each session hears of a change at a slightly different moment. This is the view that is furthest on. */
export function latestView(host: Sharer, sharers: readonly Sharer[]): Room {
  return sharers
    .map(({ session }) => session.room.value)
    .reduce((latest, room) => (room.revision > latest.revision ? room : latest), host.session.room.value);
}

/** Those whom the round awaits. Failing that, those who have something to decide, as for a frozen keypad. */
export function wanted(room: Room, sharers: readonly Sharer[]): Sharer[] {
  if (room.phase !== RoomPhase.ROUND) return [];
  const awaited = sharers.filter(({ login }) => entryOf(room.seats, login.id)?.awaited);
  if (awaited.length > 0) return awaited;
  return sharers.filter(({ login, session }) => {
    const view = session.room.value;
    return view.revision === room.revision && gameOf(view.config).status(view, login.id).active;
  });
}

/** Notes the place round the table from which to look for the next player. It outlasts a reload. */
export function startLookingAt(room: Room, place: number): void {
  tabStorage.write("next-place", [room.id, place]);
}

export function nextUp(room: Room, sharers: readonly Sharer[]): Sharer | undefined {
  const [roomId, place = 0] = tabStorage.read<[string, number]>("next-place") ?? [];
  const from = roomId === room.id ? place : 0;
  const candidates = wanted(room, sharers);
  return candidates.find((sharer) => sharers.indexOf(sharer) >= from) ?? candidates[0];
}
