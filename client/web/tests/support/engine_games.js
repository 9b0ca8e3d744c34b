// Plays one game of each kind in the engine that the argument names. It runs inside a private network.
import { LAN_ADDRESS } from "./private_network.js";
import { lockMove } from "./rooms.js";
import { Server } from "./server.js";
import { openBrowser } from "./webdriver.js";

const server = await new Server().start(`${LAN_ADDRESS}:0`);
const page = await openBrowser(process.argv[2]);

/** Starts a match between Sam, who has the first seat, and Ada in the browser. Returns a function that calls as Sam. */
async function startMatch(config, { isNew = false } = {}) {
  const room = await server.newRoom(config);
  const sam = await server.seat(room.code, "Sam");
  await page.goto(`${server.url}/${room.code}`);
  if (isNew) await page.type("Your name", "Ada");
  await page.press("Join");
  await page.see("Welcome, Ada");
  await room.host("StartMatch");
  return sam;
}

async function playLock() {
  const sam = await startMatch({ lock: {} }, { isNew: true });
  await sam("SubmitMove", lockMove("choose", "1234"));
  await page.press(..."1243", "Try");
  await page.see("11 tries left");
  await server.kill();
  await page.see("Reconnecting");
  await page.press(..."1234", "Try");
  await server.start();
  await page.see("Opened in 2");
  await page.see("Fair play checked");
}

async function playNumber() {
  const sam = await startMatch({ number: { mode: "NUMBER_MODE_HIGHER_LOWER" } });
  await sam("SubmitMove", { number: { choose: 42 } });
  await page.press("Give up", "Cancel", ..."50", "Guess");
  await page.see("Lower than 50");
  await page.press(..."42", "Guess");
  await page.see("Found in 2");
}

async function playCountdown() {
  await startMatch({ countdown: { puzzles: [{ tiles: [13, 12, 5], target: 30 }] } });
  await page.press("Tile 13", "Plus", "Tile 12");
  await page.see("Your answer");
  await page.type("Type your working", "25 + 5");
  await page.press("Submit");
  await page.see("You win!");
}

try {
  for (const play of [playLock, playNumber, playCountdown]) await play();
} catch (error) {
  console.error(error, await page.text());
  process.exitCode = 1;
} finally {
  await page.close();
  await server.stop();
}
process.exit();
