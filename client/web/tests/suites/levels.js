// Games at the right level: the first minute, a level for each seat, and learning from a result.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  follow,
  heading,
  hostRoom,
  join,
  list,
  press,
  see,
  seeStatus,
  shareDevice,
  tapStep,
} from "../support/actions.js";
import { callerOf, solveDeal } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

const withPuzzle = (tiles, target, options = {}) => ({
  countdown: { puzzles: [{ tiles, target }], ...options },
});

export function levelsTests() {
  scenario(
    "a child goes from the home page to a small sum against the computer",
    async ({ server, open }) => {
      const page = await open();
      await page.goto("/");
      await follow(page, "Against the computer");
      await page.getByRole("radio", { name: "For a child" }).check();
      await page.getByRole("radio", { name: "Countdown" }).check();
      await see(list(page, "Example steps"), "8 + 5 = 13");
      await field(page, "Level").selectOption({ index: 1 });
      await assertAccessible(page);
      await field(page, "Your name").fill("Kit");
      await press(page, "Play");
      await button(page, "Plus").waitFor();
      assert.equal(await button(page, "Times").count(), 0);
      const { tiles, steps } = await solveDeal(server, await callerOf(server, page));
      assert.equal(tiles.length, 3);
      for (const step of steps) await tapStep(page, step);
      await see(page, "You did it!");
    },
  );

  scenario("a parent gives a child a level, and the result has both puzzles", async ({ server, open }) => {
    const mum = await open();
    const code = await hostRoom(mum, "Mum", { game: "Countdown", preset: "Family" });
    const kit = await join(await open(), code, "Kit");
    await press(mum, "Manage Kit");
    await field(mum, "Level").selectOption({ index: 1 });
    await see(kit, "Level 1");
    await mum.keyboard.press("Escape");
    const colours = await mum
      .locator(".players .avatar")
      .evaluateAll((all) => all.map(({ className }) => className));
    assert.equal(new Set(colours).size, 2);
    await press(mum, "Start");
    await button(kit, "Plus").waitFor();
    const { tiles, steps } = await solveDeal(server, await callerOf(server, kit));
    assert.equal(tiles.length, 3);
    for (const step of steps) await tapStep(kit, step);
    await press(mum, "Pass");
    await see(mum, "For Kit");
    await see(mum, "For Mum");
    await assertAccessible(mum);
  });

  scenario("a player gives each result, and a wrong one makes no tile", async ({ server, open }) => {
    const { code, host } = await server.newRoom(withPuzzle([8, 5, 2], 11, { giveResults: true }));
    const page = await join(await open(), code, "Kit");
    await host("StartMatch");
    await tapStep(page, "8 + 5");
    await field(page, "What is 8 + 5?").fill("12");
    await press(page, "Check");
    await see(page, "It is not 12.");
    assert.equal(await button(page, "Tile 13").count(), 0);
    await assertAccessible(page);
    await field(page, "What is 8 + 5?").fill("13");
    await press(page, "Check");
    await tapStep(page, "13 − 2");
    await field(page, "What is 13 − 2?").fill("11");
    await page.keyboard.press("Enter");
    await see(page, "The easiest way");
  });

  scenario("a result shows how to finish, and leads to every way in the solver", async ({ server, open }) => {
    const { code, host } = await server.newRoom(withPuzzle([75, 8, 25, 3, 1, 4], 625));
    const page = await join(await open(), code, "Ada");
    await host("StartMatch");
    await tapStep(page, "75 × 8");
    await press(page, "I’m done");
    await see(page, "From 600: 600 + 25 = 625");
    const [solver] = await Promise.all([page.context().waitForEvent("page"), follow(page, "See every way")]);
    await heading(solver, /\d+ different ways, easiest first/).waitFor();
    await see(list(solver, "Ways").getByRole("listitem").first(), "75 × 8 + 25");
    await field(solver, "Target").fill("600");
    await press(solver, "Solve");
    await solver.waitForURL(/tiles=75\+8\+25\+3\+1\+4&target=600/);
  });

  scenario("strict declaring has no calculator until the declarations are in", async ({ server, open }) => {
    const options = { format: "COUNTDOWN_FORMAT_DECLARE", strict: true, workingSeconds: 300 };
    const { code, host } = await server.newRoom(withPuzzle([75, 8, 25], 625, options));
    const page = await join(await open(), code, "Ada");
    await host("StartMatch");
    await field(page, "Number to declare").fill("625");
    assert.equal(await button(page, "Tile 75").count(), 0);
    await press(page, "Declare");
    await seeStatus(page, "Show how you make 625");
    await button(page, "Tile 75").waitFor();
  });

  scenario("in training Enter goes on, and a miss is listed", async ({ open }) => {
    const page = await open();
    await page.goto("/train");
    await field(page, "Level").selectOption({ index: 4 });
    assert.equal(await page.getByText("Large tiles").count(), 0);
    await field(page, "Your name").fill("Ada");
    await press(page, "Start training", "Pass");
    await button(page, "Next").waitFor();
    await page.keyboard.press("Enter");
    await see(page, "Round 2 of 10");
    await page.goto("/train");
    await page.getByText("1 missed puzzle").click();
    await see(list(page, "Missed puzzles"), /\d+ from \d+ \d+ \d+ \d+/);
  });

  scenario("one device can be passed on before a turn is over", async ({ open }) => {
    const page = await open();
    await shareDevice(page, "number", /^Head to head/, ["Mum", "Kit"]);
    await press(page, "I’m Mum", "Hand over for now");
    await heading(page, "Pass to Kit").waitFor();
  });
}
