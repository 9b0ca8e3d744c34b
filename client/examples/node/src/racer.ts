// Races at Countdown in the room with the given code, or against a server bot if none is given.
// It says that it is a program, which keeps it out of people's ratings.

import { randomInt } from "node:crypto";
import type { Room__Output as Room } from "./generated/parlour/v1/Room";
import type { SubmitMoveRequest as Move } from "./generated/parlour/v1/SubmitMoveRequest";
import { address, call, isCallError, reasonOf, signIn, watch } from "./connection";
import { solve } from "./solver";

// Reasons for refusing a move that arrived too late. The next view says what to do instead.
const TOO_LATE = ["ROUND_OVER", "WRONG_PHASE", "NOT_YOUR_TURN", "ALREADY_DONE", "MATCH_PAUSED"];

function countdownMove({ countdown }: Room): Move | undefined {
  switch (countdown?.task) {
    case "COUNTDOWN_TASK_PICK":
      return { countdown: { pickLarge: 2 } };
    case "COUNTDOWN_TASK_DECLARE":
      return { countdown: { declare: solve(countdown.tiles, countdown.target).value } };
    case "COUNTDOWN_TASK_ANSWER":
      if (countdown.answer) return { countdown: { passTurn: {} } }; // There is no better one.
      return { countdown: { answer: solve(countdown.tiles, countdown.target).text } };
  }
}

/** Sets a lock and gives up on cracking, so that a lock room never waits for this bot. */
function lockMove({ lock, config }: Room): Move | undefined {
  switch (lock?.task) {
    case "LOCK_TASK_CHOOSE": {
      const { digits: length = 4, symbols = 10, distinct } = config?.lock ?? {};
      const digits: number[] = [];
      while (digits.length < length) {
        const digit = randomInt(symbols);
        if (!distinct || !digits.includes(digit)) digits.push(digit);
      }
      return { lock: { choose: { digits } } };
    }
    case "LOCK_TASK_CRACK":
      return { lock: { giveUp: {} } };
  }
}

/** Makes the move that the view asks for, if any, and gives the revision that shows it. */
async function act(room: Room): Promise<bigint> {
  if (room.phase !== "ROOM_PHASE_ROUND" || room.paused) return 0n;
  const move = countdownMove(room) ?? lockMove(room);
  if (!move) return 0n;
  try {
    const reply = await call("submitMove", { ...move, room: room.id, round: room.round });
    return BigInt(reply.revision);
  } catch (error) {
    if (!isCallError(error) || !TOO_LATE.includes(reasonOf(error))) throw error;
    console.log(`${reasonOf(error)}: ${error.details}`);
    return 0n;
  }
}

async function play(start: Room): Promise<void> {
  let moved = 0n;
  for await (const { events, room } of watch(start.id, start.revision)) {
    for (const event of events) {
      console.log(event.text);
      if (event.matchEnded) return;
    }
    // A view from before the last move would ask for that move again.
    if (room && BigInt(room.revision) >= moved) moved = await act(room);
  }
  throw new Error("The room closed before the match ended.");
}

/** Joins or creates a room, and returns the view from which to start watching it. */
async function takeSeat(code?: string): Promise<Room> {
  if (code) return (await call("joinRoom", { room: code, program: true })).room!;
  const config = { rounds: 3, pauseSeconds: 0, countdown: {} };
  const room = (await call("createRoom", { config, program: true })).room!;
  await call("addBots", { room: room.id });
  await call("startMatch", { room: room.id });
  return room;
}

async function main(): Promise<void> {
  await signIn(`Racer ${randomInt(1000, 10000)}`); // Names are unique within a room.
  const room = await takeSeat(process.argv[2]);
  console.log(`Seated in room ${room.code}.`);
  try {
    if (room.config?.number) throw new Error("This room does not play Countdown or the lock.");
    await play(room);
  } finally {
    await call("leaveRoom", { room: room.id }).catch(() => undefined); // It may have closed.
  }
}

main().catch((error: Error) => {
  const cause = isCallError(error) ? `${reasonOf(error)}: ${error.details}` : error.message;
  console.error(`${address}: ${cause}`);
  process.exitCode = 1;
});
