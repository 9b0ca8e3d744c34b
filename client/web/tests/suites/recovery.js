// A player keeps their seat and their half-built answer, whatever happens to the connection.
import assert from "node:assert/strict";
import {
  field,
  hostRoom,
  join,
  joinAs,
  newTab,
  press,
  see,
  seeClue,
  seePodium,
  seeStatus,
  setLock,
  tryLock,
} from "../support/actions.js";
import { raceInPlay } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

const banner = (page) => page.locator(".reconnecting");

/** Against 1234, Ada has made one try and entered half of the next. */
async function inMidRound({ server, open }) {
  const page = await open();
  const room = await raceInPlay(server, page, "1234");
  await tryLock(page, "1243");
  await seeClue(page, /2 exact.*2 misplaced/);
  await press(page, "1", "2");
  return { page, room };
}

async function assertWonInTwoTries(page, room) {
  await seePodium(page, "Ada");
  await see(page, "Opened in 2");
  await see(page, "Fair play checked");
  const { seats } = (await room.host("GetRoom")).room;
  assert.deepEqual(
    seats.map(({ player }) => player.name),
    ["Sam", "Ada"],
  );
}

export function recoveryTests() {
  scenario("a reload keeps the seat, the board and the half-built try", async (tools) => {
    const { page, room } = await inMidRound(tools);
    await page.reload();
    await seeClue(page, /2 exact.*2 misplaced/);
    await tryLock(page, "34");
    await assertWonInTwoTries(page, room);
  });

  scenario("a phone says that it is offline, and comes back by itself", async (tools) => {
    const { page, room } = await inMidRound(tools);
    await page.context().setOffline(true);
    await banner(page).waitFor();
    await press(page, "3");
    await page.context().setOffline(false);
    await banner(page).waitFor({ state: "hidden" });
    await tryLock(page, "4");
    await assertWonInTwoTries(page, room);
  });

  scenario("a phone that wakes to a silent socket catches up at once", async ({ server, open }) => {
    const page = await open();
    const sockets = [];
    await page.routeWebSocket(/\/play$/, (socket) => sockets.push(socket.connectToServer()));
    const room = await raceInPlay(server, page, "1234");
    await seeStatus(page, "Crack the lock");
    await press(page, "1", "2");
    sockets[0].onMessage(() => undefined);
    await room.host("PauseMatch");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    // A missed heartbeat would also bring it back, but only after 20 seconds.
    await page.getByText("Paused").waitFor({ timeout: 15_000 });
    await room.host("ResumeMatch");
    await tryLock(page, "34");
    await see(page, "Opened in 1");
  });

  scenario("a try made while the server is dead counts once when it is back", async (tools) => {
    const { page, room } = await inMidRound(tools);
    await tools.server.kill();
    await banner(page).waitFor();
    await tryLock(page, "34");
    await tools.server.start();
    await assertWonInTwoTries(page, room);
  });

  scenario("two tabs of one browser are two players, even after reloads", async ({ server, open }) => {
    const { code, host } = await server.newRoom({ lock: {} });
    const ada = await join(await open(), code, "Ada");
    await press(ada, "Menu");
    const [bob] = await Promise.all([
      ada.context().waitForEvent("page"),
      ada.getByRole("link", { name: "Join as somebody else" }).click(),
    ]);
    await joinAs(bob, "Bob");
    await host("StartMatch");
    await ada.reload();
    await bob.reload();
    await ada.bringToFront();
    await setLock(ada, "0042");
    await bob.bringToFront();
    await tryLock(bob, "0042");
    await seePodium(ada, "Bob");
    await see(bob, "You win!");
    await see(ada, "Bob wins!");
  });

  scenario("a new tab is nobody, until a guest chooses to take their seat back", async (tools) => {
    const { page, room } = await inMidRound(tools);
    await page.close();
    const tab = await newTab(page, `/${room.code}`);
    await field(tab, "Your name").waitFor();
    await press(tab, "Join as Ada");
    await tryLock(tab, "34");
    await assertWonInTwoTries(tab, room);
  });

  scenario(
    "the game outlives its host's phone, and another player becomes the host",
    async ({ open }) => {
      const ada = await open();
      const code = await hostRoom(ada, "Ada", {
        game: "Lock",
        switches: ["The house sets the lock"],
        options: { "Seconds between rounds": 600 },
      });
      const bob = await join(await open(), code, "Bob");
      await press(ada, "Start");
      await seeStatus(bob, "Crack the lock");
      await ada.close();
      await see(bob, /Away/);
      await see(bob, "You · Host");
      await press(bob, "Give up", "Yes, give up", "Go on without Ada", "Next round now");
      await see(bob, "Round 2 of 3");

      const back = await newTab(ada, `/${code}`);
      await press(back, "Join as Ada");
      await see(back.getByRole("listitem").filter({ hasText: "Ada" }), "You · Host");
    },
    ["--grace-seconds", "2"],
  );
}
