// What the server has said about each lock of a round, and whether a combination bears it out.
import type { Event } from "../../generated/parlour/v1/event_pb";
import { DigitClue, LockClues, type LockConfig } from "../../generated/parlour/v1/lock_pb";
import { t } from "../../ui/messages";
import { faultInCommitment, type CommitmentLog } from "../fair_play/commitment";
import { describeDigitClues } from "./wording";

/** What the server said of one try. */
export interface Claim {
  digits: readonly number[];
  opened: boolean;
  exact?: number;
  misplaced?: number;
  clues?: readonly DigitClue[];
}

/** One of this tab's moves. Opening a practice lock reveals its salt. */
export interface LockNote {
  lock: number;
  secret?: number[];
  claim?: Claim;
  salt?: string;
}

export interface Evidence extends CommitmentLog {
  shape: Pick<LockConfig, "digits" | "symbols" | "distinct">;
  /** Keyed by content, so that a clue seen twice counts once. */
  claims: Map<string, Claim>;
  /** The digits that hints said were not in the combination. */
  ruledOut: number[];
}

export function addClaim(evidence: Evidence, claim: Claim): void {
  evidence.claims.set(
    JSON.stringify([claim.digits, claim.opened, claim.exact, claim.misplaced, claim.clues ?? []]),
    claim,
  );
}

export function noEvidence(shape: Evidence["shape"]): Evidence {
  return { shape, hashes: new Set(), clueCameFirst: false, claims: new Map(), ruledOut: [] };
}

/** By lock number. `events` are those of one round, from its start. */
export function gatherEvidence(
  options: LockConfig,
  events: readonly Event[],
  notes: readonly LockNote[],
): Map<number, Evidence> {
  const locks = new Map<number, Evidence>();
  const evidenceOf = (lock: number) => {
    const evidence = locks.get(lock) ?? noEvidence(options);
    locks.set(lock, evidence);
    return evidence;
  };
  for (const event of events) {
    if (event.kind.case !== "lock") continue;
    const { lock, kind } = event.kind.value;
    const evidence = evidenceOf(lock);
    if (kind.case === "added" && options.practice)
      evidence.shape = { ...kind.value, distinct: options.distinct };
    if (kind.case === "set") evidence.hashes.add(kind.value.commitment);
    if (kind.case === "hinted" && kind.value.ruledOut !== undefined)
      evidence.ruledOut.push(kind.value.ruledOut);
    if (kind.case === "tried" && kind.value.guess) {
      evidence.clueCameFirst ||= evidence.hashes.size === 0;
      addClaim(evidence, kind.value.guess);
    }
  }
  for (const { lock, secret, claim } of notes) {
    if (secret) evidenceOf(lock).ownSecret = secret;
    if (claim) addClaim(evidenceOf(lock), claim);
  }
  return locks;
}

function fits({ digits, symbols = 0, distinct }: Evidence["shape"], combination: readonly number[]): boolean {
  const inRange = combination.every((digit) => digit >= 0 && digit < symbols);
  return combination.length === digits && inRange && (!distinct || new Set(combination).size === digits);
}

/** Each digit of the secret counts once: first for an exact digit, and then for the leftmost that is left. */
function trueClues(secret: readonly number[], tried: readonly number[]): DigitClue[] {
  const unmatched = secret.filter((digit, place) => digit !== tried[place]);
  return tried.map((digit, place) => {
    if (digit === secret[place]) return DigitClue.EXACT;
    if (!unmatched.includes(digit)) return DigitClue.ABSENT;
    unmatched.splice(unmatched.indexOf(digit), 1);
    return DigitClue.MISPLACED;
  });
}

function countPegs(clues: readonly DigitClue[]): { exact: number; misplaced: number } {
  const count = (kind: DigitClue) => clues.filter((clue) => clue === kind).length;
  return { exact: count(DigitClue.EXACT), misplaced: count(DigitClue.MISPLACED) };
}

/** What a lock says to a try that fits it. */
export function trueClaim(kind: LockClues, secret: readonly number[], digits: number[]) {
  const clues = trueClues(secret, digits);
  return {
    digits,
    opened: digits.join() === secret.join(),
    ...(kind !== LockClues.NONE && countPegs(clues)),
    clues: kind === LockClues.EACH_DIGIT ? clues : [],
  };
}

/** The fault is worded only on demand, since bearsOut may be asked of every combination. */
function faultInClaim(
  claim: Claim,
  shape: Evidence["shape"],
  secret: readonly number[],
): (() => string) | undefined {
  const combination = claim.digits.join(" ");
  if (claim.opened !== (combination === secret.join(" "))) {
    return () =>
      claim.opened
        ? t("games.lock.the_lock_opened_for", { combination })
        : t("games.lock.the_lock_stayed_shut", { combination });
  }
  if (claim.exact === undefined) return undefined;
  if (!fits(shape, claim.digits)) return () => t("games.lock.combination_got_a_clue", { combination });
  const truth = trueClues(secret, claim.digits);
  const { clues = [] } = claim;
  if (clues.length > 0 && clues.join() !== truth.join()) {
    return () =>
      t("games.lock.the_clue_for_combination", {
        combination,
        givenClues: describeDigitClues(claim.digits, clues),
        trueClues: describeDigitClues(claim.digits, truth),
      });
  }
  const { exact, misplaced } = countPegs(truth);
  if (claim.exact === exact && claim.misplaced === misplaced) return undefined;
  return () =>
    t("games.lock.the_clue_for_combination_was", {
      combination,
      exact: claim.exact,
      misplaced: claim.misplaced ?? 0,
      trueExact: exact,
      trueMisplaced: misplaced,
    });
}

export function bearsOut(claim: Claim, shape: Evidence["shape"], secret: readonly number[]): boolean {
  return faultInClaim(claim, shape, secret) === undefined;
}

/** Whether a browser can go through all of the lock's combinations in a moment. */
export function isCountable({ digits = 0, symbols = 0 }: Evidence["shape"]): boolean {
  return symbols ** digits <= 100_000;
}

export function allCombinations(shape: Evidence["shape"]): number[][] {
  const symbols = Array.from({ length: shape.symbols ?? 0 }, (_, digit) => digit);
  let all: number[][] = [[]];
  for (let place = 0; place < (shape.digits ?? 0); place++)
    all = all.flatMap((start) => symbols.map((digit) => [...start, digit]));
  return all.filter((combination) => fits(shape, combination));
}

/** Names the first thing that is false, in a clause. */
export function findFault(evidence: Evidence, secret: readonly number[], salt: string): string | undefined {
  if (!fits(evidence.shape, secret)) return t("games.lock.the_secret_does_not");
  const falseHint = evidence.ruledOut.find((digit) => secret.includes(digit));
  if (falseHint !== undefined) return t("games.lock.a_hint_ruled_out", { digit: falseHint });
  const claims = [...evidence.claims.values()];
  return (
    faultInCommitment(evidence, secret, salt) ??
    claims.map((claim) => faultInClaim(claim, evidence.shape, secret)).find(Boolean)?.()
  );
}
