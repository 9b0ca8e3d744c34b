// Whole matches on two phones that sleep, lose the network, reload, go Back and tap twice at random.
//
// PARLOUR_SEED chooses other mishaps. The other variables are those of web.test.js.
import assert from "node:assert/strict";
import { after, describe } from "node:test";
import { button, field, list, press, see, seePodium } from "./support/actions.js";
import { until } from "./support/process.js";
import { solveDeal, untilPresence } from "./support/rooms.js";
import { closeBrowser, scenario } from "./support/scenario.js";
import { UnluckyPlayer } from "./support/unlucky_player.js";

const SEED = process.env.PARLOUR_SEED ?? "3";
const ROUNDS = 2;

/** Returns a function that waits for a button, and then presses these keys. */
const keying =
  ({ page }, name, keys) =>
  async () => {
    await button(page, name).waitFor();
    await press(page, ...keys);
  };

// Each of these plays one round, and returns the points that the rules give for the moves that it made.

async function playDuel(players) {
  const failures = players.map(({ random }) => random(2));
  await Promise.all(
    players.map(async (player, seat) => {
      await player.move("Set lock", keying(player, "Set lock", "12"), { secret: true });
      for (const digits of failures[seat] ? ["21", "12"] : ["12"])
        await player.move("Try", keying(player, "Try", digits));
    }),
  );
  return failures.map((count) => 20 - count + (count === Math.min(...failures) ? 5 : 0));
}

async function playCountdown(players, { server, watch }) {
  const { expression } = await solveDeal(server, watch);
  const play = async (player, seat) => {
    // The first seat always scores, so that the match has a winner.
    const solves = seat === 0 || player.random(2) === 0;
    const working = field(player.page, "Type your working");
    await player.move(solves ? "Submit" : "Pass", () => working.fill(solves ? expression : "1 +"));
    return solves ? 10 : 0;
  };
  return Promise.all(players.map(play));
}

async function playLists(players, { round }) {
  const [thinker, guesser] = round % 2 === 1 ? players : [...players].reverse();
  const number = String(1 + thinker.random(7));
  for (const place of [1, 2, 3]) {
    const numbers = list(thinker.page, `Numbers in list ${place}`);
    await numbers.waitFor();
    const listed = await numbers.getByRole("listitem").allInnerTexts();
    await thinker.move(listed.includes(number) ? "Yes" : "No", () => numbers.waitFor());
  }
  await guesser.move("Guess for 5 points", keying(guesser, "Guess for 5 points", number));
  return players.map((player) => (player === guesser ? 5 : 0));
}

const GAMES = [
  ["a duel of locks", { lock: { mode: "LOCK_MODE_DUEL", digits: 2 } }, playDuel],
  ["Countdown", { countdown: { format: "COUNTDOWN_FORMAT_EVERYONE", solvableOnly: true } }, playCountdown],
  ["magic lists", { number: { max: 7, guessSeconds: 0 } }, playLists],
];

async function playMatch(players, { server, watch }, playRound) {
  const [host] = players;
  for (let round = 1; round <= ROUNDS; round++) {
    // A round does not wait for somebody who is already away when it begins.
    for (const { name } of players) await untilPresence(watch, name, "HERE");
    await host.tap(round === 1 ? "Start" : "Next round");
    for (const { page } of players) await see(page, `Round ${round} of ${ROUNDS}`);
    const expected = await playRound(players, { server, watch, round });
    const result = await until("the round ended", async () => (await watch("GetRoom")).room.round_result);
    const points = players.map(
      ({ name }) => result.scores.find(({ player }) => player.name === name)?.points ?? 0,
    );
    assert.deepEqual({ round: result.round, points }, { round, points: expected });
  }
  const { winners, ended_early } = (await watch("GetRoom")).room.match_result;
  assert.ok(!ended_early);
  for (const { page } of players) await seePodium(page, winners[0].name);
}

describe(`random play with seed ${SEED}`, () => {
  after(closeBrowser);
  for (const [title, config, playRound] of GAMES) {
    scenario(
      `every round of ${title} is played, and scores as its moves deserve`,
      async (tools) => {
        const { code, host } = await tools.server.newRoom({ rounds: ROUNDS, waitForHost: true, ...config });
        const players = [];
        for (const name of ["Ada", "Bob"])
          players.push(await UnluckyPlayer.join(tools, { code, watch: host }, name, `${SEED}/${title}`));
        // Ada becomes the host. The room is public, so its maker can still read it.
        await host("LeaveRoom");
        try {
          await playMatch(players, { server: tools.server, watch: host }, playRound);
        } finally {
          for (const { name, log } of players) tools.test.diagnostic(`${name}: ${log.join("; ")}`);
        }
      },
      ["--grace-seconds", "1"],
    );
  }
});
