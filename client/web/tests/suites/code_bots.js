// A bot of one function, played by the page.
import assert from "node:assert/strict";
import { field, follow, press, row, see } from "../support/actions.js";
import { idle, LAPTOP, openCode, output, run } from "../support/code.js";
import { caller, newGroup } from "../support/groups.js";
import { assign, signInWithSlip } from "../support/homework.js";
import { scenario } from "../support/scenario.js";

const LOCK_BOT = `from itertools import product
from parlour import play_lock
def next_try(tries, lock):
    every = product(range(lock.symbols), repeat=lock.digits)
    return next(each for each in every if all(earlier.fits(each) for earlier in tries))
play_lock(next_try)
print("Ready")`;

async function sendTo(page, code) {
  await field(page, "Room or tournament code").fill(code.toLowerCase());
  await press(page, "Join");
}

export function codeBotTests() {
  scenario("a bot plays the computer, a room and a tournament, as a program", async ({ server, open }) => {
    const page = await openCode(await open(LAPTOP));
    await field(page, "File").selectOption("countdown_bot.py");
    await run(page, "", "11 * 6 + 2");
    await see(page, "Programs are kept out of people’s ratings.");
    const sums = await server.newRoom({ countdown: { puzzles: [{ tiles: [6, 11, 2], target: 68 }] } });
    await sendTo(page, sums.code);
    await see(output(page), "Your bot is in room");
    assert.ok((await sums.host("StartMatch")).room.seats[0].player.program);
    await see(output(page), "The match is over.");
    assert.ok((await sums.host("GetRoom")).room.match_result.scores[0].points > 0);

    await field(page, "File").selectOption("lock_bot.py");
    await run(page, LOCK_BOT.replace("return next(", "return [1] or next("), "Ready");
    await press(page, "Play the computer");
    await see(output(page), "Your function returned [1]. This lock takes 4 digits");
    await run(page, LOCK_BOT, /^Ready\s*$/);
    await sendTo(page, sums.code);
    await see(output(page), "another game");
    await press(page, "Play the computer");
    await see(output(page), "The match is over.");

    const rival = await openCode(await open(LAPTOP), "Bob");
    await run(rival, LOCK_BOT, "Ready");
    const call = caller(server, (await server.call("PlayerService/CreatePlayer", { name: "Host" })).token);
    const config = { rounds: 2, pauseSeconds: 0, lock: { symbols: 4, mode: "LOCK_MODE_DUEL" } };
    const options = { name: "Bots", format: "TOURNAMENT_FORMAT_ROUND_ROBIN", config, breakSeconds: 0 };
    const { code } = (await call("TournamentService/CreateTournament", { options })).tournament;
    for (const entrant of [page, rival]) {
      await sendTo(entrant, code);
      await see(output(entrant), "Your bot has entered.");
    }
    await call("TournamentService/UpdateTournament", { tournament: code, phase: "TOURNAMENT_PHASE_PLAYING" });
    for (const entrant of [page, rival]) await see(output(entrant), /Bob opened[^]*The tournament is over\./);
    assert.equal((await server.call("RatingService/ListRatings", { game: "GAME_LOCK" })).ratings, undefined);
  });

  scenario(
    "a pupil's bot plays a contest once, though it is stopped on the way",
    async ({ server, open }) => {
      const group = await newGroup(server, ["Ada", "Bob"]);
      const config = { title: "Bots", lock: { digits: 2, symbols: 3 } };
      const assignment = await assign(group, { contestLocks: 100, config });
      const page = await signInWithSlip(await open(LAPTOP), group.codes.Ada);
      await page.goto(`/homework/${assignment}`);
      await follow(page, "Write your program");
      const stalling = "if len(tries) == 1: print('Stuck'); __import__('time').sleep(600)\n    every";
      await run(page, LOCK_BOT.replace("every", stalling), "Ready");
      await press(page, "Enter the contest", "Enter");
      await see(output(page), "Stuck");
      await press(page, "Stop");
      await run(page, LOCK_BOT, /^Ready\s*$/);
      await press(page, "Enter the contest", "Enter");
      await see(output(page), "Your bot has played every lock.");
      await idle(page);
      await follow(page, "See the table");
      await see(row(page, "Ada"), "100 of 100");
      await see(row(page, "Ada"), /\d\.\d\d ± 0\.\d\d/);
      await row(page, "The best built-in strategy").waitFor();
    },
  );
}
