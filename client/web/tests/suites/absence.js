// Being away costs no round, and nobody is put into a match that they were not there for.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  findQuickMatch,
  heading,
  hostRoom,
  join,
  joinFromHome,
  press,
  projectorOf,
  see,
  seeStatus,
  setLock,
  shareDevice,
  startTraining,
  tryLock,
} from "../support/actions.js";
import { PHONE } from "../support/browser.js";
import { openBehindNetwork } from "../support/network.js";
import { until } from "../support/process.js";
import { finishedMatch, callerOf, lockMove, raceInPlay, untilPresence } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

const SHORT_GRACE = ["--grace-seconds", "1"];

export function absenceTests() {
  scenario(
    "a cracker who is away keeps the round, and is told that its clock runs",
    async (tools) => {
      const { page, network } = await openBehindNetwork(tools, PHONE);
      const room = await raceInPlay(tools.server, page, "1234", { clocks: true });
      await seeStatus(page, "Crack the lock");
      network.cut();
      await see(page, "Reconnecting… The clock is still running.");
      await tryLock(page, "1234");
      await untilPresence(room.host, "Ada", "AWAY");
      network.restore();
      await see(page, "Opened in 1");
    },
    SHORT_GRACE,
  );

  scenario(
    "the host goes on without Bob from the projector, and Bob is told",
    async (tools) => {
      const ada = await tools.open();
      const code = await hostRoom(ada, "Ada", { game: "Lock", preset: "Family" });
      const { page: bob, network } = await openBehindNetwork(tools, PHONE);
      await join(bob, code, "Bob");
      const screen = await projectorOf(ada);
      await press(ada, "Start");
      await setLock(ada, "123");
      await seeStatus(bob, "Crack the lock");
      network.cut();
      await button(ada, "Go on without Bob").waitFor();
      await assertAccessible(ada);
      await press(screen, "Go on without Bob");
      await button(ada, "Next round").waitFor();
      network.restore();
      await see(
        bob,
        "While you were away, the others went on without you and a round ended. You scored 0 points.",
      );
      await assertAccessible(bob);
    },
    SHORT_GRACE,
  );

  scenario(
    "a result says how it was rated, and a rematch is not rated for a player who went Back",
    async ({ server, open }) => {
      const room = await server.newRoom({ lock: { mode: "LOCK_MODE_DUEL" } });
      const ada = await join(await open(), room.code, "Ada");
      const bob = await joinFromHome(await open(), room.code, "Bob");
      await room.host("LeaveRoom");
      const asAda = await callerOf(server, ada);
      const asBob = await callerOf(server, bob);
      async function adaWins() {
        await button(ada, "Set lock").waitFor();
        for (const call of [asAda, asBob]) await call("SubmitMove", lockMove("choose", "1234"));
        await asBob("SubmitMove", { lock: { giveUp: {} } });
        await tryLock(ada, "1234");
      }
      await press(ada, "Start");
      await adaWins();
      await see(ada, /Rated: \+\d+, to \d+/);
      await see(bob, /Rated: −\d+, to \d+/);
      await press(bob, "Ask for a rematch");
      await see(ada, "Bob asked for a rematch.");
      await assertAccessible(bob);
      await bob.goBack();
      await see(ada, "Not here, so not rated in a rematch: Bob.");
      await press(ada, "Rematch");
      await adaWins();
      await see(ada, "This match was not rated.");
    },
  );

  scenario(
    "a device that is passed round sleeps, and its round goes on where it was",
    async (tools) => {
      const { page, network } = await openBehindNetwork(tools, PHONE);
      await shareDevice(page, "lock", /^Family/, ["Mum", "Bob"]);
      await press(page, "I’m Mum");
      await setLock(page, "123");
      await press(page, "Hide and pass on");
      const watcher = await tools.server.seat(await page.locator(".room-code").innerText(), "Gran", {
        spectate: true,
      });
      network.cut();
      for (const name of ["Mum", "Bob"]) await untilPresence(watcher, name, "AWAY");
      network.restore();
      await press(page, "I’m Bob");
      await tryLock(page, "123");
      await see(page, "Opened in 1");
    },
    SHORT_GRACE,
  );

  scenario("Back gives up a quick match that has not started", async ({ server, open }) => {
    const page = await findQuickMatch(await open(), "Ada");
    await page.goBack();
    await until(
      "the room closed",
      async () => !(await server.call("RoomService/ListRooms", {})).rooms?.length,
    );
    await page.goForward();
    await heading(page, "is not open").waitFor();
  });

  scenario("a waiter who was offline when a quick match started is offered another", async (tools) => {
    const { page, network } = await openBehindNetwork(tools, PHONE);
    await findQuickMatch(page, "Ada");
    network.cut();
    await see(page, "The match may start without you.");
    const onlooker = await tools.server.newPlayer("Eve");
    const [{ code }] = (await onlooker("ListRooms", {})).rooms;
    await untilPresence((method) => onlooker(method, { room: code }), "Ada", "DISCONNECTED", "AWAY");
    for (const name of ["Bob", "Cleo"]) await findQuickMatch(await tools.open(), name, /./);
    await until(
      "the match started",
      async () =>
        (await tools.server.call("RoomService/ListRooms", {})).rooms[0].phase === "ROOM_PHASE_ROUND",
    );
    network.restore();
    await heading(page, "The match started without you").waitFor();
    await press(page, "Find another match");
    await seeStatus(page, "Waiting for another player");
  });

  scenario(
    "a training set that is left with Back or hidden pauses, and is resumed",
    async ({ server, open }) => {
      const page = await open();
      await startTraining(page);
      await press(page, "Pass", "Next");
      await see(page, "Round 2 of 10");
      const call = await callerOf(server, page);
      await page.goBack();
      // Asking counts as being there, and so resumes the set. Its history shows that it had paused.
      const pauses = async () => (await call("ListEvents")).events.filter(({ paused }) => paused).length;
      const deserted = async () =>
        (await call("ListRooms", { room: undefined, mine: true })).rooms[0].deserted;
      await until("the set was left", deserted);
      await until("the set paused", async () => (await pauses()) > 0);
      await press(page, "Start training");
      await see(page, "Round 2 of 10");
      await seeStatus(page, "Make");
      const before = await pauses();
      await page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
      await until("the hidden set was left", deserted);
      await until("the hidden set paused", async () => (await pauses()) > before);
    },
  );

  scenario("today’s puzzle is reopened after Back, and finishing it takes two steps", async ({ open }) => {
    const page = await open();
    await page.goto("/daily");
    await field(page, "Your name").fill("Ada");
    await press(page, "Continue", "Play Countdown");
    await field(page, "Type your working").fill(await page.locator(".countdown-tile").first().innerText());
    await press(page, "Submit");
    await button(page, "I’m done").waitFor();
    await page.goBack();
    await press(page, "Play Countdown", "I’m done", "Yes, finish");
    await see(page, "You are 1st of 1");
  });

  scenario("a wrong code is refused before a name is asked", async ({ open }) => {
    const page = await open();
    await page.goto("/BCDF");
    await heading(page, "Room BCDF is not open").waitFor();
    assert.equal(await field(page, "Your name").count(), 0);
  });

  scenario("a guest who reloads goes on waiting to be let in", async ({ server, open }) => {
    const room = await server.newRoom({}, { policy: { approveNewcomers: true } });
    const page = await open();
    await page.goto(`/${room.code}?new`);
    await field(page, "Your name").fill("Ada");
    await press(page, "Join");
    await heading(page, "Nearly there").waitFor();
    await page.reload();
    await heading(page, "Nearly there").waitFor();
    await room.host("ManagePlayer", { player: "Ada", admit: true });
    await heading(page, "Welcome, Ada").waitFor();
  });

  scenario("a room whose match is over is not listed as waiting to start", async ({ server, open }) => {
    await finishedMatch(server);
    const page = await open();
    await page.goto("/");
    await see(page, "match over");
  });

  scenario(
    "a deserted room is not listed as waiting to start",
    async ({ server, open }) => {
      await server.newRoom({});
      const page = await open();
      await page.goto("/");
      await see(page, "nobody is there now");
    },
    SHORT_GRACE,
  );
}
