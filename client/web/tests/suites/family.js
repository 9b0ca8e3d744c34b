// A family evening: one device passed round, hints, and slips that cost nothing.
import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  heading,
  join,
  list,
  newTab,
  press,
  see,
  seeClue,
  seeStatus,
  setLock,
  shareDevice,
  tabLogin,
  toggle,
  tryLock,
} from "../support/actions.js";
import { scenario } from "../support/scenario.js";

/** Checks that the cover has no stage behind it, and lifts it. */
async function takeDevice(page, name) {
  await heading(page, `Pass to ${name}`).waitFor();
  assert.equal(await page.locator(".stage, .lock-board").count(), 0);
  await press(page, `I’m ${name}`);
}

async function answerLists(page, answers, first = 1) {
  for (const [index, answer] of answers.entries()) {
    await list(page, `Numbers in list ${first + index}`).waitFor();
    await press(page, answer);
  }
}

export function familyTests() {
  scenario("three people pass one phone round to crack a lock, over a reload", async ({ open }) => {
    const page = await open();
    await shareDevice(page, "lock", /^Family/, ["Mum", "Bob", "Cleo"]);
    await takeDevice(page, "Mum");
    await setLock(page, "123");
    await press(page, "Hide and pass on");

    await takeDevice(page, "Bob");
    await tryLock(page, "132");
    await seeClue(page, "1 is exact, 3 is misplaced, 2 is misplaced");
    await page.reload();
    await heading(page, "Pass to Bob").waitFor();
    await assertAccessible(page);
    await takeDevice(page, "Bob");
    await tryLock(page, "132");
    await see(page.locator(".notice[role=status]"), /already/i);
    await press(page, "Hint");
    await see(page, /costs 2 points.*you took it\.$/);
    await press(page, "Take the hint");
    await page.getByRole("button", { name: /^[045], ruled out$/ }).waitFor();
    await tryLock(page, "123");
    await see(page, "You opened it in 2 tries");
    await press(page, "Hide and pass on");

    await takeDevice(page, "Cleo");
    await tryLock(page, "123");
    await see(list(page, "Results of the round").getByRole("listitem").filter({ hasText: "Bob" }), "1 hint");
    assert.equal(await page.getByText("Fair play").count(), 0);
    await press(page, "Next round");
    await takeDevice(page, "Bob");
    await button(page, "Set lock").waitFor();
  });

  scenario(
    "on one device, an exact Countdown answer leaves the next player their turn",
    async ({ server, open }) => {
      const page = await open();
      await shareDevice(page, "countdown", /^Head to head/, ["Mum", "Bob"]);
      await takeDevice(page, "Mum");
      const target = Number(await page.locator(".countdown-target b").innerText());
      const tiles = (await page.locator(".countdown-tile").allInnerTexts()).map(Number);
      const { expression } = await server.call("PuzzleService/SolveCountdown", { tiles, target });
      await field(page, "Type your working").fill(expression);
      await press(page, "Submit");
      assert.equal(await page.getByRole("timer").count(), 0);
      await press(page, "Hide and pass on");
      await takeDevice(page, "Bob");
      await press(page, "Pass");
      await seeStatus(page, "The results stay up");

      await press(page, "Menu", "End match", "End match", "Change game");
      await page.getByRole("radio", { name: /^Family/ }).check();
      await press(page, "Save");
      await see(list(page, "Options"), "Hints");
      await press(page, "Start");
      await page.getByRole("button", { name: /^I’m / }).click();
      await press(page, "Hint", "Take the hint");
      await see(page, /Hint: start with \d/);
      assert.equal(await button(page, "Hint").count(), 0);
    },
  );

  scenario("one device offers the guests who have played on it", async ({ open }) => {
    const page = await open();
    const guestIds = () =>
      page.evaluate(() =>
        JSON.parse(localStorage.getItem("parlour.guests"))
          .map(({ id }) => id)
          .sort(),
      );
    await shareDevice(page, "lock", /^Family/, ["Mum", "Bob"]);
    await heading(page, "Pass to Mum").waitFor();
    const before = await guestIds();
    const tab = await newTab(page, "/host");
    await toggle(tab, "One device, passed round").check();
    await field(tab, "Player 1").fill("Mum");
    await field(tab, "Player 2").fill("Bob");
    assert.ok(await toggle(tab, "The Mum who has played here before").isChecked());
    await toggle(tab, "The Bob who has played here before").uncheck();
    await assertAccessible(tab);
    await press(tab, "Create room");
    await heading(tab, "Players · 2").waitFor();
    assert.ok(before.includes((await tabLogin(tab)).id));
    assert.equal((await guestIds()).length, 3);
  });

  scenario("a thinker undoes a slip, watches the guesses and is shown the sum", async ({ server, open }) => {
    const { code, host } = await server.newRoom({ number: { guessSeconds: 0 } });
    const ada = await join(await open(), code, "Ada");
    const bob = await server.seat(code, "Bob");
    const cleo = await server.seat(code, "Cleo");
    await host("StartMatch");
    await answerLists(ada, ["Yes", "Yes"]);
    await list(ada, "Numbers in list 3").waitFor();
    await press(ada, "Undo");
    await answerLists(ada, ["No", "No", "Yes", "Yes"], 2);
    await seeStatus(ada, "to guess");
    await bob("SubmitMove", { number: { guess: 18 } });
    await see(ada.getByRole("region", { name: "Guesses at your secret" }), "18");
    await cleo("SubmitMove", { number: { guess: 19 } });
    await see(ada, "16 + 2 + 1 = 19");
  });

  scenario("the trick goes back, even after its last answer", async ({ open }) => {
    const page = await open();
    await page.goto("/trick");
    await page.getByRole("radio", { name: "1 to 31" }).check();
    await press(page, "I have a number");
    await answerLists(page, ["No"]);
    await list(page, "Numbers in list 2").waitFor();
    await press(page, "Back");
    await answerLists(page, ["Yes", "No", "No", "Yes", "No"]);
    await heading(page, "Your number is 18").waitFor();
    await press(page, "Back");
    await answerLists(page, ["Yes"], 5);
    await see(page, "16 + 2 + 1 = 19");
  });
}
