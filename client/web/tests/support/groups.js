// A class, made through the API, and what its teacher and pupils do in a browser.
import { download, field, heading, press, toggle } from "./actions.js";

const PUZZLE = { tiles: [13, 13, 4], target: 30 };
export const SOLUTION = "13 + 13 + 4";

/** Gives a function that calls any method as the holder of a token. */
export const caller = (server, token) => (method, request) => server.call(method, request ?? {}, token);

/** Ms Lee's Class 7B. Unless `keySaved` is false, she has saved her key. */
export async function newGroup(server, names, { keySaved = true } = {}) {
  const teacher = await server.call("PlayerService/CreatePlayer", { name: "Ms Lee" });
  const call = caller(server, teacher.token);
  const list = { name: "Class 7B", names: btoa(names.join("\n")) };
  const { group, key } = await call("GroupService/CreateGroup", list);
  if (keySaved) await call("PlayerService/UpdateOrganiserKey", { saved: true });
  const codes = Object.fromEntries(group.members.map(({ player, code }) => [player.name, code]));
  return {
    id: group.id,
    key: key?.code,
    teacher,
    call,
    codes,

    /** Opens the group's page as Ms Lee. */
    async signIn(page) {
      await page.goto(`/groups/${group.id}`);
      await typeKey(page, key.code);
      await heading(page, "Class 7B").waitFor();
      return page;
    },

    /** A Countdown room in which `SOLUTION` solves each round. Ms Lee has no seat, and `host` calls as her. */
    async newRoom({ rounds = 1, waitForHost = false, ...options } = {}) {
      const countdown = { format: "COUNTDOWN_FORMAT_EVERYONE", puzzles: Array(rounds).fill(PUZZLE) };
      const config = { clocks: false, pauseSeconds: 0, waitForHost, countdown };
      const request = { config, spectate: true, group: group.id, ...options };
      const { room } = await call("RoomService/CreateRoom", request);
      const host = (method, request) => call(`RoomService/${method}`, { room: room.id, ...request });
      return { id: room.id, code: room.code, host };
    },

    /** Seats a member, and gives a function that calls as them in that room. */
    async seat(room, name) {
      const member = caller(server, (await server.call("PlayerService/SignIn", { code: codes[name] })).token);
      const inRoom = (method, request) => member(`RoomService/${method}`, { room, ...request });
      await inRoom("JoinRoom");
      return inRoom;
    },
  };
}

export async function typeKey(page, key) {
  await field(page, "Organiser key").fill(key);
  await press(page, "Sign in");
}

/** Joins a class's room with the code on a slip. */
export async function joinWithSlip(page, room, code, { ownDevice = false } = {}) {
  await page.goto(`/${room}`);
  await field(page, "Your passcode").fill(code);
  await toggle(page, "This is my own device").setChecked(ownDevice);
  await press(page, "Join");
  await page.locator(".room-code").waitFor();
  return page;
}

/** Becomes a new player on a page that asks for an organiser's key. `choice` is the button for that. */
export async function startAfresh(page, choice, name) {
  await press(page, choice);
  await field(page, "Your name").fill(name);
  await press(page, "Continue");
}

/** Reads the key from its page, and says that it is saved. */
export async function saveKey(page) {
  const key = await page.locator(".key-sheet code").innerText();
  await press(page, "I have saved it");
  await heading(page, "Your organiser key").waitFor({ state: "hidden" });
  return key;
}

/** Presses the first mark sheet button in a page or a part of it, and gives the file. */
export function downloadMarks(scope) {
  return download(scope.getByRole("button", { name: "Mark sheet" }).first());
}
