// The fair-play checks, given an honest round and each way of cheating in it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { it } from "node:test";
import { resetPage } from "../support/fake_page.js";
import { importSources } from "../support/sources.js";

const lock = await importSources("games/lock/audit", "games/fair_play/own_moves");
const number = await importSources("games/number/audit", "generated/parlour/v1/number_pb");
const { HIGHER, LOWER } = number.NumberHint;
const SALT = "ab".repeat(32);
const START = { revision: 1n, unixTimeMs: 1n, kind: { case: "roundStarted" } };

const commitmentTo = (secret) =>
  createHash("sha256").update(SALT, "hex").update(secret.join(",")).digest("hex");

function roundOf(game, options, steps, reveal) {
  resetPage();
  return {
    me: "ada",
    config: { game: { case: game, value: options } },
    events: [
      START,
      ...steps.map(([name, value]) => ({
        kind: { case: game, value: { lock: 1, kind: { case: name, value } } },
      })),
    ],
    result: { voidReason: 0, reveal: reveal ? { case: game, value: reveal } : {} },
  };
}

/** The server committed to 1 2 3, and Ada tried 1 3 2. */
function lockRound({ exact = 1, revealed = [1, 2, 3], clueFirst = false, clues = [] } = {}) {
  const guess = { digits: [1, 3, 2], opened: false, exact, misplaced: 2, clues };
  const steps = [
    ["set", { commitment: commitmentTo([1, 2, 3]) }],
    ["tried", { guess }],
  ];
  const reveal = revealed && { locks: [{ number: 1, digits: revealed, salt: SALT, guesses: [] }] };
  return roundOf("lock", { digits: 3, symbols: 6 }, clueFirst ? steps.reverse() : steps, reveal);
}

/** The server committed to 42, and Ada guessed 50. */
function numberRound({ hint = LOWER, revealed = 42 } = {}) {
  const steps = [
    ["chosen", { commitment: commitmentTo([42]) }],
    ["guessed", { guess: { value: 50, hint } }],
  ];
  const options = { mode: number.NumberMode.HIGHER_LOWER, max: 100 };
  return roundOf("number", options, steps, { number: revealed, salt: SALT, guesses: [] });
}

function assertCaught({ verdict, text }, fault) {
  assert.equal(verdict, "unfair");
  assert.match(text, fault);
}

export function fairPlayTests() {
  it("a clue on the wrong digit is caught, though the counts are true", () => {
    assert.equal(lock.audit(lockRound({ clues: [1, 2, 2] })).verdict, "fair");
    assertCaught(
      lock.audit(lockRound({ clues: [2, 1, 2] })),
      /said that 1 is misplaced.*in truth 1 is exact/,
    );
  });

  it("honest rounds are fair", () => {
    assert.deepEqual(
      [lock.audit(lockRound()).verdict, number.audit(numberRound()).verdict],
      ["fair", "fair"],
    );
  });

  it("a false clue is caught", () => {
    assertCaught(lock.audit(lockRound({ exact: 0 })), /the clue for 1 3 2 was 0 exact/);
    assertCaught(number.audit(numberRound({ hint: HIGHER })), /the hint for 50 was false/);
  });

  it("a changed secret is caught, even if it fits every clue", () => {
    assertCaught(lock.audit(lockRound({ revealed: [2, 3, 1] })), /does not match its commitment/);
    assertCaught(number.audit(numberRound({ revealed: 41 })), /does not match its commitment/);
  });

  it("a secret other than the one that this tab chose is caught", () => {
    const round = lockRound();
    lock.noteOwnMove(round, { lock: 1, secret: [4, 4, 4] });
    assertCaught(lock.audit(round), /you chose 4 4 4/);
  });

  it("a false clue is caught even if the history was corrected afterwards", () => {
    const round = numberRound();
    lock.noteOwnMove(round, { clue: { value: 50, hint: HIGHER } });
    assertCaught(number.audit(round), /the hint for 50 was false/);
  });

  it("a clue before the commitment, and a secret that is withheld, are caught", () => {
    assertCaught(lock.audit(lockRound({ clueFirst: true })), /no commitment came before/);
    assertCaught(lock.audit(lockRound({ revealed: null })), /was not revealed/);
  });

  it("a round whose start was not seen is unchecked", () => {
    const round = lockRound();
    assert.equal(lock.audit({ ...round, events: round.events.slice(1) }).verdict, "unchecked");
  });
}
