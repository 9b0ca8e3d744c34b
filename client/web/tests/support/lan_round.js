// Plays a round at a LAN address. It runs inside a network namespace, which must have that address.
import assert from "node:assert/strict";
import { press, see, seeClue, tryLock } from "./actions.js";
import { launchBrowser, openDevice, PHONE } from "./browser.js";
import { raceInPlay } from "./rooms.js";
import { Server } from "./server.js";

const address = process.argv[2];
const server = await new Server().start(`${address}:0`);
const browser = await launchBrowser(address);
try {
  const faults = [];
  const page = await openDevice(browser, server.url, PHONE, faults);
  await raceInPlay(server, page, "1234");
  assert.deepEqual(await page.evaluate(() => [isSecureContext, typeof crypto.subtle]), [false, "undefined"]);
  await press(page, "Menu", "Invite", "Copy link");
  await see(page, "Copied");
  await press(page, "Close");
  await tryLock(page, "1243");
  await seeClue(page, /2 exact/);
  await tryLock(page, "1234");
  await see(page, /Fair play checked: the secret never changed, and .* true/);
  assert.deepEqual(faults, []);
} finally {
  await browser.close();
  await server.stop();
}
