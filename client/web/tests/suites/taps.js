// A second tap, or a late one, does nothing that the person did not see.
import assert from "node:assert/strict";
import {
  button,
  heading,
  hostRoom,
  join,
  list,
  press,
  see,
  seeStatus,
  setLock,
  shareDevice,
  startTraining,
  tapTwice,
} from "../support/actions.js";
import { GUARDED_PHONE, PHONE } from "../support/browser.js";
import { callerOf } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

/** Presses a button, and returns whether the control that `selector` then finds could be tapped as it appeared. */
async function takesTapAtOnce(page, name, selector, text) {
  await page.evaluate(
    ([selector, text]) => {
      globalThis.tookTap = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          const control = [...document.querySelectorAll(selector)].find((each) =>
            each.textContent.includes(text),
          );
          if (!control) return;
          observer.disconnect();
          control.scrollIntoView({ block: "center" });
          const { x, y, width, height } = control.getBoundingClientRect();
          resolve(control.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    },
    [selector, text],
  );
  await press(page, name);
  return page.evaluate(() => globalThis.tookTap);
}

export function tapTests() {
  scenario("a double tap answers one list, and the last answer can be undone", async ({ server, open }) => {
    const room = await server.newRoom({ number: { max: 7, guessSeconds: 0 } });
    const page = await join(await open(GUARDED_PHONE), room.code, "Ada");
    await server.seat(room.code, "Bob");
    await room.host("StartMatch");
    for (const [index, answer] of ["Yes", "No", "No"].entries()) {
      await list(page, `Numbers in list ${index + 1}`).waitFor();
      await tapTwice(page, answer);
    }
    await press(page, "Undo");
    await seeStatus(page, "Is your number in this list?");
    await press(page, "Yes");
    await seeStatus(page, "to guess");
    const { lists } = (await room.host("GetRoom")).room.number;
    assert.deepEqual(
      lists.map(({ answer }) => answer),
      [true, false, true],
    );
  });

  scenario(
    "a thinker who plays alone is offered Undo before the number is named",
    async ({ server, open }) => {
      const room = await server.newRoom({ number: { max: 3 } });
      const page = await join(await open(), room.code, "Ada");
      await room.host("StartMatch");
      await press(page, "Yes");
      await list(page, "Numbers in list 2").waitFor();
      await press(page, "No");
      await seeStatus(page, "You can still undo it");
      await press(page, "Undo");
      await seeStatus(page, "Is your number in this list?");
    },
  );

  scenario("a double tap answers one list of the trick", async ({ open }) => {
    const page = await open(GUARDED_PHONE);
    await page.goto("/trick");
    await press(page, "I have a number");
    await tapTwice(page, "Yes");
    assert.match(await page.locator(".trick-count").innerText(), /list 2 of/i);
  });

  scenario("Pass ignores a tap as a training puzzle appears", async ({ open }) => {
    const page = await open(GUARDED_PHONE);
    await startTraining(page);
    await press(page, "Pass");
    await button(page, "Next").waitFor();
    assert.equal(await takesTapAtOnce(page, "Next", "button", "Pass"), false);
  });

  scenario("the cover ignores a tap as it appears", async ({ open }) => {
    const page = await open(GUARDED_PHONE);
    await shareDevice(page, "lock", /^Family/, ["Mum", "Bob"]);
    await press(page, "I’m Mum");
    await setLock(page, "123");
    assert.equal(await takesTapAtOnce(page, "Hide and pass on", "button", "I’m Bob"), false);
  });

  scenario("a tournament’s Pause ignores a tap as it replaces Start", async ({ server, open }) => {
    const { player, token } = await server.call("PlayerService/CreatePlayer", { name: "Ms Lee" });
    const request = { options: { name: "Cup", config: { countdown: {} } } };
    const { code } = (await server.call("TournamentService/CreateTournament", request, token)).tournament;
    for (const name of ["Ada", "Bob"]) {
      const entrant = await server.call("PlayerService/CreatePlayer", { name });
      await server.call("TournamentService/EnterTournament", { tournament: code }, entrant.token);
    }
    const page = await open(GUARDED_PHONE);
    await page.addInitScript(
      (login) => sessionStorage.setItem("parlour.login", login),
      JSON.stringify({ ...player, token }),
    );
    await page.goto(`/t/${code}`);
    await button(page, "Start").waitFor();
    assert.equal(await takesTapAtOnce(page, "Start", "button", "Pause"), false);
  });

  scenario(
    "“Next round” that arrives after the round began ends nothing, and says nothing",
    async ({ server, open }) => {
      const page = await open(PHONE);
      await hostRoom(page, "Ada", { game: "Countdown", preset: "Family" });
      await press(page, "Start", "Pass");
      const call = await callerOf(server, page);
      await page.route("**/EndRound", (route) => call("EndRound").then(() => route.continue()));
      const [response] = await Promise.all([page.waitForResponse("**/EndRound"), press(page, "Next round")]);
      assert.equal(response.ok(), false);
      await see(page, "Round 2 of");
      assert.equal((await call("GetRoom")).room.phase, "ROOM_PHASE_ROUND");
      await press(page, "Menu");
      await heading(page, "Host").waitFor();
      assert.equal(await page.locator(".toasts p").count(), 0);
    },
  );
}
