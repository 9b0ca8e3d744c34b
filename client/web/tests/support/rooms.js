// Rooms and moves that several tests need.
import { join } from "./actions.js";

export const lockMove = (action, combination) => ({
  lock: { [action]: { digits: [...combination].map(Number) } },
});

/** A lock race in play, in which Ada's page cracks a combination that Sam has set. */
export async function raceInPlay(server, page, combination) {
  const room = await server.newRoom({ lock: {} });
  const setter = await server.seat(room.code, "Sam");
  await join(page, room.code, "Ada");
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
