// Networks without WebSockets, old browsers, and scrollbars.
import assert from "node:assert/strict";
import { it } from "node:test";
import {
  heading,
  hostRoom,
  press,
  see,
  seeClue,
  seeStatus,
  setLock,
  shareDevice,
  tryLock,
} from "../support/actions.js";
import { launchBrowser, openDevice, PHONE } from "../support/browser.js";
import { openBehindNetwork } from "../support/network.js";
import { raceInPlay } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";
import { Server } from "../support/server.js";

export function browserTests() {
  for (const filter of ["refuse", "swallow"]) {
    scenario(`a round is played through an outage where filters ${filter} WebSockets`, async (tools) => {
      const { page, network } = await openBehindNetwork(tools, PHONE);
      network.filter = filter;
      await raceInPlay(tools.server, page, "1234");
      await tryLock(page, "1243");
      await seeClue(page, /2 exact/);
      network.cut();
      await see(page, "Reconnecting");
      await tryLock(page, "1234");
      network.restore();
      await see(page, "Opened in 2");
      await see(page, "Fair play checked");
    });
  }

  scenario(
    "six people share a device without WebSockets, and leave its connections free for moves",
    async (tools) => {
      const { page, network } = await openBehindNetwork(tools, PHONE);
      network.filter = "refuse";
      await shareDevice(page, "lock", /^Family/, ["Mum", "Bob", "Cleo", "Di", "Ed", "Flo"]);
      await press(page, "I’m Mum");
      await setLock(page, "123");
      await press(page, "Hide and pass on", "I’m Bob");
      await tryLock(page, "123");
      await see(page, "You opened it in 1 try");
      // A poll that had to queue for a connection would have started to send only after another's wait.
      const queuedMs = await page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ requestStart, startTime }) => requestStart - startTime),
      );
      assert.ok(Math.max(...queuedMs) < 4000, `A call was queued for ${Math.max(...queuedMs)} ms.`);
    },
  );

  scenario("no socket is tried during an outage, and one is used again after it", async (tools) => {
    const { page, network } = await openBehindNetwork(tools, PHONE);
    await raceInPlay(tools.server, page, "1234");
    await seeStatus(page, "Crack the lock");
    const asked = network.socketsAsked;
    network.cut();
    for (let polls = 0; polls < 5; polls++) await page.waitForEvent("requestfailed");
    assert.equal(network.socketsAsked, asked);
    const reopened = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
    network.restore();
    await reopened;
  });

  scenario("a browser without dialogs is told which ones work", async ({ open }) => {
    const page = await open();
    await page.addInitScript(() => delete globalThis.HTMLDialogElement);
    await page.goto("/");
    assert.match(
      await page.locator("body").innerText(),
      /^This browser is too old.*Safari 15\.4, Firefox 98.*later\.$/,
    );
  });

  it("a dialog stays open when its scrollbar is pressed, and closes when its backdrop is", async (test) => {
    const server = await new Server().start();
    const browser = await launchBrowser(undefined, { scrollbars: true });
    test.after(() => Promise.all([browser.close(), server.stop()]));
    const page = await openDevice(browser, server.url, { viewport: { width: 900, height: 400 } }, []);
    await hostRoom(page, "Ada", { game: "Lock" });
    await press(page, "Change game");
    const dialog = page.locator("dialog:not([data-fresh])");
    const { x, y, width, height } = await dialog.boundingBox();
    assert.ok(await dialog.evaluate((box) => box.offsetWidth - box.clientWidth > 8));
    await page.mouse.click(x + width - 6, y + height / 2);
    assert.ok(await heading(page, "Change game").isVisible());
    await page.mouse.click(x - 20, y + height / 2);
    await dialog.waitFor({ state: "detached" });
  });
}
