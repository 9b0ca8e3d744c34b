// Sets and homework, made and played through the API.
import { field, press } from "./actions.js";
import { caller } from "./groups.js";

export const SUMS = [
  { tiles: [4, 5, 6], target: 26 },
  { tiles: [3, 4, 9], target: 7 },
];

export async function newSet(group, game = { countdown: { puzzles: SUMS } }, title = "Week 1") {
  return (await group.call("TeachingService/CreateSet", { config: { title, ...game } })).puzzle_set.id;
}

export async function assign(group, request, dueInMs = 86_400_000) {
  const whom = { group: group.id, dueUnixTimeMs: Date.now() + dueInMs };
  return (await group.call("TeachingService/CreateAssignment", { ...whom, ...request })).assignment.id;
}

/** Gives a function that plays a member's next puzzle. It passes unless their answer has ended it. */
export async function pupil(server, group, name) {
  const call = caller(server, (await server.call("PlayerService/SignIn", { code: group.codes[name] })).token);
  return async (assignment, answer) => {
    const { room: code } = await call("TeachingService/StartAssignment", { assignment });
    const { id: room, countdown } = (await call("RoomService/JoinRoom", { room: code })).room;
    const working = typeof answer === "function" ? await answer(countdown) : answer;
    const reply = working && (await call("RoomService/SubmitMove", { room, countdown: { answer: working } }));
    if (reply?.countdown?.distance !== 0)
      await call("RoomService/SubmitMove", { room, countdown: { passTurn: {} } });
  };
}

export async function signInWithSlip(page, code) {
  await page.goto("/login");
  await field(page, "Your passcode").fill(code);
  await press(page, "Sign in");
  await page.waitForURL("/");
  return page;
}
