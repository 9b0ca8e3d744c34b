// Making, finding and running a room.
import assert from "node:assert/strict";
import {
  button,
  field,
  findQuickMatch,
  heading,
  hostRoom,
  join,
  list,
  press,
  see,
  seeStatus,
} from "../support/actions.js";
import { scenario } from "../support/scenario.js";
import { seededRandom } from "../support/unlucky_player.js";

export function hostingTests() {
  scenario("a guest types the code and the password, and another only watches", async ({ open }) => {
    const ada = await open();
    const code = await hostRoom(ada, "Ada", { game: "Countdown", password: "sesame" });
    const bob = await open();
    await bob.goto("/");
    await field(bob, "Room code").fill(code.toLowerCase());
    await press(bob, "Join");
    await field(bob, "Your name").fill("Bob");
    await bob.getByRole("switch", { name: "Only watch" }).check();
    await press(bob, "Join");
    await field(bob, "Room password").fill("wrong");
    await press(bob, "Join");
    await bob.getByRole("alert").waitFor();
    await field(bob, "Room password").fill("sesame");
    await press(bob, "Join");
    await seeStatus(bob, "You’re watching");
    await press(bob, "Take a seat");
    await seeStatus(bob, "You’re in!");
    await heading(ada, "Players · 2").waitFor();
  });

  scenario("a host pauses, ends a round and the match, and removes a player", async ({ open }) => {
    const ada = await open();
    const code = await hostRoom(ada, "Ada", {
      game: "Countdown",
      options: { "Seconds between rounds": 600 },
    });
    const bob = await join(await open(), code, "Bob");
    await press(ada, "Start", "Menu", "Pause");
    await seeStatus(bob, "Paused. Waiting for Ada");
    assert.ok(await button(bob, "Pass").isDisabled());
    await press(ada, "Resume", "Menu", "End round", "Next round now");
    await see(bob, "Round 2 of 5");
    await bob.getByRole("button", { name: /^Round 1/ }).click();
    await see(bob.getByRole("dialog"), "Best solution");
    await press(bob, "Close");
    await press(ada, "Menu", "End match", "End match");
    await see(bob, "The match was ended early.");
    await press(ada, "Manage Bob", "Remove from the room", "Remove");
    await heading(bob, "You are out of the room").waitFor();
  });

  scenario("the server accepts every preset", async ({ open }) => {
    const page = await open();
    await hostRoom(page, "Ada", { game: "Lock" });
    const dialog = page.getByRole("dialog");
    const presets = dialog.getByRole("group", { name: "Way to play" }).getByRole("radio");
    for (const game of ["Number", "Countdown", "Lock"]) {
      for (let index = 0, count = 1; index < count; index++) {
        await press(page, "Change game");
        await dialog.getByRole("radio", { name: game, exact: true }).check();
        count = await presets.count();
        await presets.nth(index).check();
        await press(page, "Save");
        await dialog.waitFor({ state: "hidden" });
      }
      await heading(page, new RegExp(`^${game}`)).waitFor();
    }
  });

  scenario(
    "Change game keeps the preset for another game, and a new preset undoes the old",
    async ({ open }) => {
      const page = await open();
      await hostRoom(page, "Ada", { game: "Countdown", preset: "Family" });
      await press(page, "Change game");
      await page.getByRole("radio", { name: "Lock", exact: true }).check();
      await press(page, "Save");
      await see(list(page, "Options"), "3 digits");
      await see(list(page, "Options"), "No clocks");
      await press(page, "Change game");
      await page.getByRole("radio", { name: "Countdown", exact: true }).check();
      await page.getByRole("radio", { name: /^Class\b/ }).check();
      await press(page, "Save");
      await see(list(page, "Options"), "120 seconds");
      assert.doesNotMatch(await list(page, "Options").innerText(), /No clocks|Hints/);
    },
  );

  scenario("the server accepts whatever is done to the options", async ({ open }) => {
    const page = await open();
    await hostRoom(page, "Ada", { game: "Lock" });
    const dialog = page.getByRole("dialog");
    const controls = dialog.locator(".option-grid").locator("input, select");
    const random = seededRandom("options");
    for (const game of ["Lock", "Lock", "Lock", "Number", "Number", "Countdown", "Countdown"]) {
      await press(page, "Change game");
      await dialog.getByRole("radio", { name: game, exact: true }).check();
      for (const summary of ["Options", "More options"])
        await dialog.getByText(summary, { exact: true }).click();
      for (let edits = 0; edits < 20; edits++) {
        const control = controls.nth(random(await controls.count()));
        const [type, choices] = await control.evaluate(({ type, length }) => [type, length]);
        if (type === "checkbox") await control.click();
        else if (choices) await control.selectOption({ index: random(choices) });
        else await control.fill(["", "0", "1", "3", "13", "999999999"][random(6)]);
      }
      await press(page, "Save");
      await dialog.waitFor({ state: "hidden" });
    }
  });

  scenario(
    "the host of a quick match is warned that ending it forfeits, and it does",
    async ({ server, open }) => {
      const page = await findQuickMatch(await open(), "Ada");
      await (
        await server.newPlayer("Bob")
      )("QuickMatch", { config: { lock: { mode: "LOCK_MODE_DUEL" } } });
      await seeStatus(page, "Set a secret combination");
      await press(page, "Menu", "End match");
      await see(page, "counts as your loss");
      await press(page, "End match");
      await seeStatus(page, "Bob wins!");
      await see(page, "Ada forfeited.");
    },
  );

  scenario("a player who is removed from a quick match is not crowned", async ({ server, open }) => {
    const page = await findQuickMatch(await open(), "Ada");
    await (
      await server.newPlayer("Bob")
    )("QuickMatch", { config: { lock: { mode: "LOCK_MODE_DUEL" } } });
    await seeStatus(page, "Set a secret combination");
    await press(page, "Manage Bob", "Remove from the room", "Remove");
    await see(page, "Ada forfeited.");
    await seeStatus(page, "The match is over");
    assert.equal(await page.locator(".podium").count(), 0);
  });

  scenario("a quick match starts by itself once a bot is added", async ({ open }) => {
    const page = await findQuickMatch(await open(), "Ada");
    await press(page, "Add a bot");
    await seeStatus(page, "Set a secret combination");
  });
}
