// Tournaments, training and today's puzzle: the rooms that the server makes by itself.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible } from "../support/accessibility.js";
import {
  button,
  field,
  follow,
  heading,
  list,
  press,
  see,
  seePodium,
  seeStatus,
  tabLogin,
} from "../support/actions.js";
import { PROJECTOR } from "../support/browser.js";
import { saveKey, startAfresh } from "../support/groups.js";
import { scenario } from "../support/scenario.js";

const NO_KEY = "I have no key: go on with a name";
const MARKUP = "<b>Cy</b>";

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const match = (page, name) => page.getByRole("button", { name });

/** Gives a function that calls TournamentService as a new player. */
async function newPlayer(server, name) {
  const { token } = await server.call("PlayerService/CreatePlayer", { name });
  return (method, request, service = "Tournament") =>
    server.call(`${service}Service/${method}`, request, token);
}

/** Types the solver's answer to the Countdown puzzle on the page. */
async function solve(server, page) {
  await field(page, "Type your working").waitFor();
  const { token } = await tabLogin(page);
  const code = new URL(page.url()).pathname.slice(1);
  const { tiles, target } = (await server.call("RoomService/GetRoom", { room: code }, token)).room.countdown;
  const { expression } = await server.call("PuzzleService/SolveCountdown", { tiles, target });
  await field(page, "Type your working").fill(expression);
  await press(page, "Submit");
}

export function tournamentAndTrainingTests() {
  scenario(
    "an entrant is taken through a knockout, and the projector follows it",
    async ({ server, open }) => {
      const host = await open(PROJECTOR);
      await host.goto("/tournaments");
      await startAfresh(host, NO_KEY, "Ms Lee");
      await field(host, "Tournament name").fill("Friday Cup");
      await choose(host, "Countdown");
      await host.getByText("Options", { exact: true }).click();
      await field(host, "Rounds").fill("1");
      await field(host, "Seconds of break").fill("0");
      assert.equal(await host.getByText(/^(Clocks|Teams|Seed|Family)$/).count(), 0);
      await assertAccessible(host);
      await press(host, "Create tournament");
      await saveKey(host);
      await heading(host, "Friday Cup").waitFor();
      const tournament = host.url().split("/").pop();

      const bob = await newPlayer(server, "Bob");
      const cy = await newPlayer(server, MARKUP);
      await bob("EnterTournament", { tournament });
      const ada = await open();
      await ada.goto("/");
      await field(ada, "Room code").fill(tournament.toLowerCase());
      await press(ada, "Join");
      await field(ada, "Your name").fill("Ada");
      await press(ada, "Continue", "Enter");
      await see(ada, "You’re in!");
      await cy("EnterTournament", { tournament });
      await assertAccessible(ada);

      const arrive = async (call) => {
        const { your_room: room } = await call("GetTournament", { tournament, brief: true });
        await call("JoinRoom", { room }, "Room");
      };
      await host.goto(`/t/${tournament}/screen`);
      await press(host, "Start");
      await seeStatus(ada, `Waiting for ${MARKUP}`);
      await ada.getByRole("timer").waitFor();
      assert.equal(await ada.getByText(/Add a bot|Copy link|Seeded/).count(), 0);
      await arrive(cy);
      await match(host, "In play").click();
      await press(host, "Watch");
      await see(host, "Round 1 of 1");
      await solve(server, ada);
      await seePodium(ada, "Ada");
      await press(ada, "Back to the tournament");

      await seeStatus(ada, "Waiting for Bob");
      await arrive(bob);
      await solve(server, ada);
      await heading(ada, "You win!").waitFor();
      await heading(host, "Ada wins!").waitFor();
      await assertAccessible(host);
      await match(host, /^Bob \d+ v Ada \d+ Ada won/).click();
      await follow(host, "Watch the replay");
      await see(list(host, "Scores"), "Bob");
      await see(ada, "You came 1st of 3.");
      await assertAccessible(ada);
    },
  );

  scenario("a latecomer enters a Swiss, and a page fetches the whole tournament only once", async (tools) => {
    const organiser = await newPlayer(tools.server, "Ms Lee");
    const options = { name: "Club night", format: "TOURNAMENT_FORMAT_SWISS", breakSeconds: 0 };
    const tournament = (await organiser("CreateTournament", { options })).tournament.code;
    for (const name of ["Ada", "Bob", "Cy"])
      await (
        await newPlayer(tools.server, name)
      )("EnterTournament", { tournament });
    await organiser("UpdateTournament", { tournament, phase: "TOURNAMENT_PHASE_PLAYING" });
    const di = await tools.open();
    await di.goto(`/t/${tournament}`);
    await field(di, "Your name").fill("Di");
    await press(di, "Continue", "Enter");
    await see(di, "Keep this page open for your next match.");

    const sizes = [];
    di.on(
      "request",
      (request) => request.url().includes("TournamentService") && sizes.push(request.postDataBuffer().length),
    );
    const correct = { round: 1, player: "Ada", result: "PAIRING_RESULT_FIRST_WON" };
    await organiser("UpdateTournament", { tournament, correct });
    await seeStatus(di, "Waiting for Bob");
    // A request without a revision holds only the code.
    assert.deepEqual(
      sizes.filter((size) => size <= tournament.length + 2),
      [],
    );
  });

  scenario("an organiser corrects, withdraws and finishes a round robin", async ({ server, open }) => {
    const host = await open();
    await host.goto("/tournaments");
    await startAfresh(host, NO_KEY, "Ms Lee");
    await field(host, "Tournament name").fill("League");
    await choose(host, "Round robin");
    await see(host, "Sonneborn-Berger");
    await press(host, "Create tournament");
    await saveKey(host);
    await heading(host, "League").waitFor();
    const tournament = host.url().split("/").pop();
    for (const name of ["Ada", "Bob", "Cy", "Di"])
      await (
        await newPlayer(server, name)
      )("EnterTournament", { tournament });
    await host.reload();
    await press(host, "Start", "Pause");
    await match(host, /Ada.*In play/).click();
    await host.getByText("Correct the result").click();
    await field(host, "Result").selectOption({ label: "Ada won" });
    await press(host, "Set result");
    await see(host, "Ada won, by the organiser’s decision");
    await see(host, "* Corrected by the organiser");
    await press(host, "Close", "Withdraw Bob", "Withdraw");
    await see(host.getByRole("row", { name: "Bob" }), "Withdrawn");
    await press(host, "Undo the withdrawal of Bob", "Bring back", "Withdraw Bob", "Withdraw");
    await button(host, "Undo the withdrawal of Bob").waitFor();
    await see(host.getByRole("row", { name: "Ada" }), "1/0/0");
    await host.getByRole("columnheader", { name: "Pts" }).waitFor();
    assert.equal(await host.locator(".rank-1").count(), 0);
    await assertAccessible(host);
    const [download] = await Promise.all([host.waitForEvent("download"), press(host, "Results as CSV")]);
    assert.match(await readFile(await download.path(), "utf8"), /Ada/);
    await press(host, "Finish", "End it now");
    await heading(host, "Ended early. Ada wins!").waitFor();
    await host.getByRole("row", { name: "Ada" }).locator(".rank-1").waitFor();
  });

  scenario("the server accepts every preset that a tournament offers", async ({ open }) => {
    const page = await open();
    await page.goto("/tournaments");
    await startAfresh(page, NO_KEY, "Ms Lee");
    const presets = page.getByRole("group", { name: "Way to play" }).getByRole("radio");
    for (const game of ["Number", "Countdown", "Lock"]) {
      for (let index = 0, count = 1; index < count; index++) {
        await field(page, "Tournament name").fill("Cup");
        await choose(page, game);
        assert.equal(await presets.and(page.locator(":checked")).count(), 1);
        count = await presets.count();
        await presets.nth(index).check();
        await press(page, "Create tournament", "Later");
        await heading(page, "Cup").waitFor();
        await page.goBack();
        await press(page, "New tournament");
      }
    }
  });

  scenario("training goes on from one set to the next, and is plotted", async ({ server, open }) => {
    const page = await open();
    await page.goto("/");
    await follow(page, "Train");
    await see(page, "Nothing to plot yet");
    await choose(page, "2");
    await choose(page, "Easy");
    await field(page, "Your name").fill("Ada");
    await press(page, "Start training");
    await solve(server, page);
    await see(page, "Best solution");
    await see(page, /Took [\d.]+ s/);
    await press(page, "Stop and see my progress");
    await see(page.getByRole("row", { name: "2 large · Easy" }), "100% of 1");
    await assertAccessible(page);
    await press(page, "Start training");
    await solve(server, page);
    for (let round = 2; round <= 10; round++) await press(page, "Next", "Pass");
    await heading(page, "Set complete").waitFor();
    await press(page, "Next");
    await see(page, "Round 1 of 10");
    await press(page, "Menu", "Leave room", "Leave room");
    // The puzzle that was left unfinished does not count.
    await see(page.getByRole("row", { name: "2 large · Easy" }), "18% of 11");
  });

  scenario("today’s puzzle has one go, a streak and a line to share", async ({ server, open }) => {
    const page = await open();
    await page.context().grantPermissions(["clipboard-read"]);
    await page.goto("/daily");
    await field(page, "Your name").fill(MARKUP);
    await press(page, "Continue", "Play Countdown", "Give up", "Cancel");
    await solve(server, page);
    await see(page, "1-day streak");
    await press(page, "Copy to share");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, await page.locator(".daily-share").innerText());
    await follow(page, "All of today’s puzzles");
    await page.getByRole("row", { name: MARKUP }).waitFor();
    await button(page, "Play Lock").waitFor();
    assert.equal(await button(page, "Play Countdown").count(), 0);
    await assertAccessible(page);
  });
}
