// Each game, played to its end.
import assert from "node:assert/strict";
import {
  button,
  field,
  hostRoom,
  join,
  list,
  press,
  see,
  seeClue,
  seePodium,
  seeStatus,
  setLock,
  tapStep,
  tryLock,
} from "../support/actions.js";
import { PROJECTOR } from "../support/browser.js";
import { lockMove, solveDeal } from "../support/rooms.js";
import { scenario } from "../support/scenario.js";

/** Starts a match between Cleo at a console, Ada on a phone and a bot. Cleo leads the first round. */
async function startMixedMatch({ server, open }, config) {
  const room = await server.newRoom(config);
  const cleo = await server.console(room.code, "Cleo");
  const ada = await join(await open(), room.code, "Ada");
  await room.host("AddBots", { level: "BOT_LEVEL_HARD" });
  await room.host("StartMatch");
  return { room, cleo, ada };
}

/** The phone and the console both show the result that the server has. Gives the points by name. */
async function assertSameResult({ room, cleo, ada }) {
  await seePodium(ada, "Hard bot");
  const { scores, winners, ended_early } = (await room.host("GetRoom")).room.match_result;
  assert.ok(!ended_early);
  await cleo.expect(new RegExp(`${winners[0].name}.* with ${scores[0].points} points`));
  for (const { player, points = 0 } of scores) {
    await see(list(ada, "Podium").getByRole("listitem").filter({ hasText: player.name }), `${points} point`);
  }
  return Object.fromEntries(scores.map(({ player, points = 0 }) => [player.name, points]));
}

export function gameTests() {
  scenario("a phone, a console and a bot play Lock", async (tools) => {
    const match = await startMixedMatch(tools, { rounds: 2, lock: {} });
    const { cleo, ada } = match;
    await cleo.answer(/> Choose your secret/, "0042");
    await tryLock(ada, "0401");
    await seeClue(ada, "1 exact, 2 misplaced");
    await tryLock(ada, "0042");

    await setLock(ada, "5678");
    await cleo.answer(/> Attempt 1/, "5678");
    const points = await assertSameResult(match);
    assert.equal(points.Cleo, 25);
    assert.ok(points.Ada >= 19);
    await see(ada, "Fair play checked");
  });

  scenario("a lock is cracked in turns by keyboard alone, one digit at a time", async ({ server, open }) => {
    const room = await server.newRoom({ lock: { mode: "LOCK_MODE_TURNS", keypadOnly: true } });
    const sam = await server.seat(room.code, "Sam");
    const ada = await join(await open(PROJECTOR), room.code, "Ada");
    await room.host("StartMatch");
    await sam("SubmitMove", lockMove("choose", "1234"));
    await seeStatus(ada, "Your turn");
    await ada.keyboard.type("1243\n");
    await seeClue(ada, "2 exact, 2 misplaced");
    await ada.keyboard.type("1239");
    await ada.keyboard.press("Backspace");
    await ada.keyboard.type("4\n");
    await seeStatus(ada, "You win!");
  });

  scenario("a setter allows more tries at a frozen keypad", async ({ server, open }) => {
    const room = await server.newRoom({ lock: { attemptLimit: 1 } });
    const sam = await join(await open(), room.code, "Sam");
    const ada = await join(await open(), room.code, "Ada");
    await room.host("StartMatch");
    await press(ada, "Menu");
    await ada.getByRole("switch", { name: "Sound" }).check();
    await press(ada, "Close");
    await setLock(sam, "1234");
    await press(ada, "Rule out", "9", "Rule out");
    await tryLock(ada, "1111");
    await seeStatus(ada, "Waiting for Sam to allow more tries");
    await press(sam, "Allow more tries for Ada");
    await button(ada, "9, ruled out").waitFor();
    await tryLock(ada, "1234");
    await see(sam, "Opened in 2");
  });

  scenario("a practice lock is checked for fair play as soon as it opens", async ({ open }) => {
    const page = await open();
    await hostRoom(page, "Ada", { game: "Lock", switches: ["Practice"], options: { Digits: 1, Symbols: 2 } });
    await press(page, "Start", "Add a lock");
    await tryLock(page, "0");
    await list(page, "Tries").waitFor();
    if (!(await list(page, "Tries").innerText()).includes("Open")) await tryLock(page, "1");
    await see(page, "Fair play checked");
  });

  scenario("a phone, a console and a bot play magic lists", async (tools) => {
    const match = await startMixedMatch(tools, { rounds: 2, number: { max: 7, guessSeconds: 0 } });
    const { cleo, ada } = match;
    await cleo.answer(/> Is your number in list 1/, "y");
    await cleo.answer(/> Is your number in list 2/, "n");
    await list(ada, "Numbers in list 3").waitFor();
    await press(ada, "5", "Guess for 10 points");
    await see(ada, "Your sealed guess");
    await cleo.answer(/> Is your number in list 3/, "y");

    await button(ada, "Yes").waitFor();
    for (const [index, answer] of ["No", "Yes", "No"].entries()) {
      await list(ada, `Numbers in list ${index + 1}`).waitFor();
      await press(ada, answer);
    }
    await cleo.answer(/> Only one number fits/, "2");
    assert.equal((await assertSameResult(match)).Ada, 10);
    await see(
      list(ada, "Results of the round").getByRole("listitem").filter({ hasText: "Cleo" }),
      "Guessed 2",
    );
  });

  scenario("a phone, a console and a bot play higher or lower", async (tools) => {
    const match = await startMixedMatch(tools, { rounds: 2, number: { mode: "NUMBER_MODE_HIGHER_LOWER" } });
    const { cleo, ada } = match;
    await cleo.answer(/> Choose your secret/, "42");
    await press(ada, "5", "0", "Guess");
    await see(ada, "Lower than 50");
    await press(ada, "4", "2", "Guess");

    await button(ada, "Set number").waitFor();
    await press(ada, "7", "Set number");
    await cleo.answer(/> Guess a number/, "7");
    const points = await assertSameResult(match);
    assert.equal(points.Cleo, 25);
    assert.ok(points.Ada >= 19);
    await see(ada, "Fair play checked");
  });

  // In a race, the bot could end the round before the others had moved.
  scenario("a phone, a console and a bot play Countdown by declaring", async (tools) => {
    const countdown = { format: "COUNTDOWN_FORMAT_DECLARE", difficulty: "COUNTDOWN_DIFFICULTY_MEDIUM" };
    const match = await startMixedMatch(tools, { countdown });
    const { room, cleo, ada } = match;
    const { value, steps, expression } = await solveDeal(tools.server, room.host);
    await cleo.answer(/> Declare the number/, value);
    for (const step of steps) await tapStep(ada, step);
    await press(ada, `Declare ${value}`);
    await cleo.answer(/> Type your working/, expression);
    const points = await assertSameResult(match);
    assert.deepEqual([points.Ada, points.Cleo], [10, 10]);
    await see(ada, "Best solution");
  });

  scenario(
    "a phone hosts a Countdown race, undoes, reloads, wins and types in the rematch",
    async ({ server, open }) => {
      const page = await open();
      await page.goto("/host");
      await page.getByRole("radio", { name: "Countdown", exact: true }).check();
      await page.getByText("Options", { exact: true }).click();
      await field(page, "Rounds").fill("1");
      await page.getByRole("switch", { name: "Clocks" }).uncheck();
      await field(page, "Difficulty").selectOption({ label: "Medium" });
      await field(page, "Your name").fill("Ada");
      await press(page, "Create room", "Start");
      await seeStatus(page, "Make");
      const watcher = await server.seat(await page.locator(".room-code").innerText(), "Watcher", {
        spectate: true,
      });

      const { tiles, steps } = await solveDeal(server, watcher);
      await tapStep(page, `${tiles[0]} + ${tiles[1]}`);
      await press(page, "Undo");
      await tapStep(page, steps[0]);
      await see(list(page, "Steps"), "=");
      await page.reload();
      await see(list(page, "Steps"), "=");
      for (const step of steps.slice(1)) await tapStep(page, step);
      await seeStatus(page, "You win!");

      await press(page, "Rematch");
      await seeStatus(page, "Make");
      await field(page, "Type your working").fill((await solveDeal(server, watcher)).expression);
      await press(page, "Submit");
      await seeStatus(page, "You win!");
    },
  );
}
