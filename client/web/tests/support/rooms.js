// Rooms and moves that several tests need.
import { join, tabLogin } from "./actions.js";
import { until } from "./process.js";

export const lockMove = (action, combination) => ({
  lock: { [action]: { digits: [...combination].map(Number) } },
});

/** A lock race in play, in which Ada's page cracks a combination that Sam has set. */
export async function raceInPlay(server, page, combination, config = {}) {
  const room = await server.newRoom({ lock: {}, ...config });
  const setter = await server.seat(room.code, "Sam");
  await join(page, room.code, "Ada");
  // Under a short grace period, Sam has been away since he sat down.
  await setter("JoinRoom");
  await room.host("StartMatch");
  await setter("SubmitMove", lockMove("choose", combination));
  return room;
}

/** A rated duel of one round, in which Sam set 1234 and gave up, and `winner` opened it at the second try. */
export async function finishedMatch(server, winner = "Bob") {
  const room = await server.newRoom({ lock: { mode: "LOCK_MODE_DUEL" } });
  const setter = await server.seat(room.code, "Sam");
  const cracker = await server.seat(room.code, winner);
  await room.host("StartMatch");
  await setter("SubmitMove", lockMove("choose", "1234"));
  await cracker("SubmitMove", lockMove("choose", "5678"));
  await setter("SubmitMove", { lock: { giveUp: {} } });
  await cracker("SubmitMove", lockMove("attempt", "1243"));
  await cracker("SubmitMove", lockMove("attempt", "1234"));
  return room;
}

/** The tiles and the best solution of the Countdown round in play. `call` calls as somebody in the room. */
export async function solveDeal(server, call) {
  const { tiles, target } = (await call("GetRoom")).room.countdown;
  return { tiles, ...(await server.call("PuzzleService/SolveCountdown", { tiles, target })) };
}

/** Waits until a seat is "HERE", "DISCONNECTED" or "AWAY". `call` calls as somebody in the room. */
export function untilPresence(call, name, ...presences) {
  return until(`${name} was ${presences.join(" or ")}`, async () => {
    const seat = (await call("GetRoom")).room.seats.find(({ player }) => player.name === name);
    return presences.some((presence) => seat.presence === `PRESENCE_${presence}`);
  });
}

/** Returns a function that calls as a page's player, in the room that the page shows now. */
export async function callerOf(server, page) {
  const { token } = await tabLogin(page);
  const room = new URL(page.url()).pathname.slice(1);
  return (method, request) => server.call(`RoomService/${method}`, { room, ...request }, token);
}
