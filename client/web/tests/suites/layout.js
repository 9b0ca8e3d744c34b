// Nothing moves under the thumb, on a phone of 360 by 740.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  isOnScreen,
  join,
  press,
  see,
  seeClue,
  seeStatus,
  setLock,
  tapStep,
  tryLock,
} from "../support/actions.js";
import { PHONE, PROJECTOR } from "../support/browser.js";
import { openBehindNetwork } from "../support/network.js";
import { lockMove } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

/** Where it is on the page. A pressed button is drawn lower, so this reads the layout. */
function placeOf(locator) {
  return locator.evaluate(async (element) => {
    await document.fonts.ready;
    let top = 0;
    for (let box = element; box; box = box.offsetParent) top += box.offsetTop;
    return top;
  });
}

async function countdownInPlay({ server, open }) {
  const puzzles = [{ tiles: [25, 7, 4, 3, 2, 9], target: 31 }];
  const room = await server.newRoom({ clocks: true, countdown: { seconds: 600, puzzles } });
  const page = await join(await open(), room.code, "Ada");
  await room.host("StartMatch");
  await seeStatus(page, "Make 31");
  return page;
}

export function layoutTests() {
  scenario("no message moves the Try key of a duel, or covers its clock", async (tools) => {
    const { server } = tools;
    const { page, network } = await openBehindNetwork(tools, PHONE);
    const room = await server.newRoom({ clocks: true, lock: { mode: "LOCK_MODE_DUEL", attemptLimit: 2 } });
    const bob = await server.seat(room.code, "Bob");
    await join(page, room.code, "Ada");
    await room.host("StartMatch");
    await bob("SubmitMove", lockMove("choose", "1234"));
    await setLock(page, "5678");
    await tryLock(page, "1243");
    await seeClue(page, /2 exact/);
    const place = await placeOf(button(page, "Try"));
    async function assertStill(text) {
      const message = await page.getByText(text).first().boundingBox();
      const clock = await page.getByRole("timer").boundingBox();
      assert.ok(message.y >= clock.y + clock.height, `“${text}” covers the clock.`);
      assert.equal(await placeOf(button(page, "Try")), place, `“${text}” moved the key.`);
      assert.ok(await isOnScreen(button(page, "Try")));
    }
    await tryLock(page, "1243");
    await assertStill(/already/i);
    await bob("SendChat", { text: "Good luck" });
    await assertStill("Bob: Good luck");
    for (const wrong of ["1111", "2222"]) await bob("SubmitMove", lockMove("attempt", wrong));
    await assertStill("Bob has run out of tries");
    assert.match(await page.getByRole("timer").innerText(), /^[45]:\d\d$/);
    await assertAccessible(page);
    network.cut();
    await assertStill("Reconnecting");
  });

  scenario("Submit after tapping tiles says where the answer stands, and stays put", async (tools) => {
    const page = await countdownInPlay(tools);
    const place = await placeOf(button(page, "Submit"));
    await tapStep(page, "25 + 7");
    await see(page, "Your answer");
    await press(page, "Submit");
    await see(page, "Your 32 is already in");
    assert.equal(await placeOf(button(page, "Submit")), place);
    assert.ok(await isOnScreen(button(page, "I’m done")));
  });

  scenario("typing goes on from made tiles that were never sent", async (tools) => {
    const page = await countdownInPlay(tools);
    await tapStep(page, "9 × 2");
    await tapStep(page, "7 × 4");
    await tapStep(page, "25 - 3");
    await field(page, "Type your working").fill("28 + 3");
    await press(page, "Undo", "Submit");
    await seeStatus(page, "You win!");
  });

  scenario("the projector shows the ends of long names", async ({ server, open }) => {
    const room = await server.newRoom({ countdown: {} });
    for (const end of ["A", "B"]) await server.seat(room.code, `Wolfeschlegelsteinhaus ${end}`);
    await room.host("StartMatch");
    const screen = await open(PROJECTOR);
    await screen.goto(`/${room.code}/screen`);
    const name = screen.getByText("Wolfeschlegelsteinhaus B");
    assert.ok(await name.evaluate((box) => box.scrollWidth <= box.clientWidth));
  });
}
