// A teacher's sets: keeping them, and using them in a lesson, on the board and on paper.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import { button, download, field, follow, heading, list, press, see } from "../support/actions.js";
import { NARROW_PHONE, PROJECTOR } from "../support/browser.js";
import { newGroup, saveKey, startAfresh } from "../support/groups.js";
import { newSet } from "../support/homework.js";
import { callerOf } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

const LOCKS = { lock: { digits: 3, symbols: 6, puzzles: [{ digits: [0, 4, 2] }] } };

async function openSet(tools, game) {
  const group = await newGroup(tools.server, ["Ada"]);
  const id = await newSet(group, game);
  const page = await group.signIn(await tools.open(PROJECTOR));
  await page.goto(`/sets/${id}`);
  return { group, page };
}

export function setTests() {
  scenario(
    "a new teacher types, generates, reorders, replaces, exports and copies a set",
    async ({ open }) => {
      const page = await open(NARROW_PHONE);
      await page.goto("/");
      await follow(page, "Teach");
      await startAfresh(page, "I am a new teacher", "Ms Lee");
      await press(page, "New set");
      await field(page, "Name").fill("<b>Week 1</b>");
      await press(page, "Create");
      await saveKey(page);
      await press(page, "Add puzzles");
      await page.getByRole("textbox", { name: "Puzzles" }).fill("4 5 6 = 26\n1 2 = 99\nnonsense");
      await assertAccessible(page);
      await press(page, "Check these", "Use 2 puzzles");
      await see(list(page, "Puzzles"), "6 × 5 = 30, 30 - 4 = 26");
      await see(page, "No exact answer");
      await press(page, "Add puzzles");
      await field(page, "Level").selectOption({ index: 6 });
      await field(page, "How many").fill("2");
      await press(page, "Generate");
      await see(page, "Level 7");
      await press(page, "Move down puzzle 1");
      await see(page, "2. 4 5 6 = 26");
      await press(page, "Replace puzzle 1");
      await page.getByRole("textbox", { name: "Puzzles" }).fill("3 4 9 = 7");
      await press(page, "Check these", "Use 1 puzzle", "Remove puzzle 4", "Remove");
      await see(page, /3 puzzles/);
      await assertAccessible(page);
      const file = await download(button(page, "Export"));
      assert.equal(file.name, "b-Week-1-b.txt");
      assert.match(file.text, /^3 4 9 = 7\r\n4 5 6 = 26\r\n[\d ]+= \d+\r\n$/);
      await press(page, "Make a copy", "Save");
      await heading(page, "<b>Week 1</b> (copy)").waitFor();
      await follow(page, "All your classes and sets");
      await see(list(page, "Sets"), "Countdown · 3 puzzles");
      assert.equal(await list(page, "Sets").getByRole("listitem").count(), 2);
    },
  );

  scenario("a change from an old page is refused, and the page catches up", async (tools) => {
    const { group, page } = await openSet(tools);
    await heading(page, "Week 1").waitFor();
    const { puzzle_set: puzzleSet } = await group.call("TeachingService/GetSet", {
      puzzleSet: page.url().split("/").pop(),
    });
    const config = { ...puzzleSet.config, title: "Week 2" };
    await group.call("TeachingService/UpdateSet", { puzzleSet: puzzleSet.id, config });
    await press(page, "Move down puzzle 1");
    await see(page, /changed since you looked/);
    await heading(page, "Week 2").waitFor();
  });

  scenario("a lesson starts in two clicks, with the last options, on any device", async (tools) => {
    const { group, page } = await openSet(tools);
    await newSet(group, LOCKS, "Locks");
    await page.goto(`/host?group=${group.id}&game=countdown`);
    await page.getByText("Options", { exact: true }).click();
    await field(page, "Seconds to think").fill("95");
    await press(page, "Create room");
    await page.locator(".room-code").waitFor();

    const laptop = await group.signIn(await tools.open(PROJECTOR));
    const configAfter = async (set) => {
      await laptop.goto("/teach");
      await press(laptop, "Start a lesson with Class 7B");
      await assertAccessible(laptop);
      await laptop.getByRole("button", { name: set }).click();
      await see(laptop, /No devices/);
      const { room } = await (await callerOf(tools.server, laptop))("GetRoom");
      assert.equal(room.group, group.id);
      return room.config;
    };
    const sums = await configAfter("Week 1");
    assert.deepEqual([sums.title, sums.hidden.puzzles, sums.countdown.seconds], ["Week 1", 2, 95]);
    assert.equal((await configAfter("Fresh puzzles")).hidden, undefined);
    const locks = await configAfter("Locks");
    assert.deepEqual([locks.hidden.puzzles, locks.lock.digits, locks.wait_for_host], [1, 3, true]);

    await press(laptop, "Change game");
    await laptop.getByRole("radio", { name: /Head to head/ }).check();
    await press(laptop, "Save");
    await laptop.getByRole("dialog").waitFor({ state: "detached" });
    const { config } = (await (await callerOf(tools.server, laptop))("GetRoom")).room;
    assert.deepEqual([config.title, config.hidden.puzzles, config.lock.digits], ["Locks", 1, 3]);
  });

  scenario("the board alone shows each puzzle, a clock and the solutions", async (tools) => {
    const { page } = await openSet(tools);
    await follow(page, "Board");
    await see(page, "Puzzle 1 of 2");
    await field(page, "Time").selectOption("30");
    await press(page, "Start the clock");
    await page.getByRole("timer", { name: /^[12]?\d seconds left/ }).waitFor();
    await assertAccessible(page);
    assert.equal(await page.getByText("30 - 4").count(), 0);
    await press(page, "Show solutions", "The computer’s way", "Next step");
    await see(page, "30 − 4 = 26");
    await press(page, "Next puzzle");
    await page.getByRole("timer", { name: "30 seconds left" }).waitFor();
    await see(list(page, "Tiles"), "9");
  });

  scenario("a class cracks a lock on the board, and on paper", async (tools) => {
    const { page } = await openSet(tools, LOCKS);
    await follow(page, "Board");
    await see(page, "Puzzle 1 of 1");
    await page.keyboard.type("024\n");
    await page.getByRole("img", { name: "1 exact, 2 misplaced" }).waitFor();
    await page.keyboard.type("042\n");
    await page.locator(".padlock.open").waitFor();
    await follow(page, "Close");
    await list(page, "Sets").getByRole("link", { name: "Week 1", exact: true }).click();
    await follow(page, "Print");
    await list(page, "Tries").waitFor();
    const clues = await list(page, "Tries")
      .getByRole("listitem")
      .evaluateAll((rows) =>
        rows.map((row) => [
          row.querySelector(".lock-board-digits").textContent,
          row.querySelector("[role=img]").ariaLabel,
        ]),
      );
    const clueOf = (secret, tried) => {
      const exact = [...tried].filter((digit, place) => digit === secret[place]).length;
      const count = (text, digit) => text.split(digit).length - 1;
      const common = [...new Set(tried)].reduce(
        (sum, d) => sum + Math.min(count(secret, d), count(tried, d)),
        0,
      );
      return `${exact} exact, ${common - exact} misplaced`;
    };
    const all = Array.from({ length: 216 }, (_, rank) => rank.toString(6).padStart(3, "0"));
    assert.deepEqual(
      all.filter((secret) => clues.every(([tried, clue]) => clueOf(secret, tried) === clue)),
      ["042"],
    );
  });

  scenario("eight puzzles and their answers each fit one page of A4 or Letter", async (tools) => {
    const { puzzles } = await tools.server.call("PuzzleService/DealPuzzles", { level: 8, count: 8, seed: 1 });
    const { page } = await openSet(tools, { countdown: { puzzles } });
    await follow(page, "Print");
    for (const sheet of ["Worksheet", "Answer sheet"]) {
      await page.getByRole("radio", { name: sheet }).check();
      assert.equal(await page.getByText("Level 8").count(), sheet === "Worksheet" ? 0 : 8);
      for (const format of ["A4", "Letter"]) {
        const pdf = await page.pdf({
          format,
          margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
        });
        assert.match(pdf.toString("latin1"), /\/Type \/Pages\s+\/Count 1\s/, `${sheet} on ${format}`);
      }
    }
  });
}
