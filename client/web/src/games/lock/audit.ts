// The fair-play check of the lock game: no combination changed, and every clue was true.
import { latestRoundStart, ownMoves } from "../fair_play/own_moves";
import {
  fair,
  NOTHING_REVEALED,
  SECRET_WITHHELD,
  START_MISSED,
  unfair,
  unfairAtLock,
} from "../fair_play/verdict";
import type { Audit, RevealProps, StageProps } from "../game_ui";
import { addClaim, findFault, gatherEvidence, noEvidence, type LockNote } from "./evidence";
import { optionsOf } from "./round";

const PRACTICE_LOCKS_REVEALED = 64;

function lacksALock(seen: number[], revealed: number[], practice: boolean): boolean {
  if (seen.length === 0) return !practice && revealed.length === 0;
  const oldestOwed = practice ? Math.max(...seen) - PRACTICE_LOCKS_REVEALED + 1 : 1;
  return seen.some((number) => number >= oldestOwed && !revealed.includes(number));
}

export function audit(round: RevealProps): Audit | undefined {
  const { result, events } = round;
  if (result.withheld) return undefined;
  if (!latestRoundStart(events)) return START_MISSED;
  const options = optionsOf(round.config);
  const locks = gatherEvidence(options, events, ownMoves<LockNote>(round));
  const revealed = result.reveal.case === "lock" ? result.reveal.value.locks : [];
  const numbers = revealed.map(({ number }) => number);
  if (!result.voidReason && lacksALock([...locks.keys()], numbers, options.practice)) return SECRET_WITHHELD;

  let clues = 0;
  for (const { number, digits, salt, guesses } of revealed) {
    const evidence = locks.get(number) ?? noEvidence(options);
    for (const guess of guesses) addClaim(evidence, guess);
    const fault = findFault(evidence, digits, salt);
    if (fault) return revealed.length === 1 ? unfair(fault) : unfairAtLock(number, fault);
    clues += evidence.claims.size;
  }
  if (revealed.length > 0) return fair(revealed.length, clues);
  return [...locks.values()].some(({ hashes }) => hashes.size > 0) ? NOTHING_REVEALED : undefined;
}

/** Checks a practice lock that this tab has opened, without waiting for the round to end. */
export function auditOpenedLock(stage: StageProps, lock: number): Audit | undefined {
  const notes = ownMoves<LockNote>(stage);
  const opening = notes.find((note) => note.lock === lock && note.claim?.opened);
  const start = latestRoundStart(stage.events);
  if (!opening?.claim || !start) return undefined;
  const options = optionsOf(stage.room.config);
  const events = stage.events.filter(({ revision }) => revision > start.revision);
  const evidence = gatherEvidence(options, events, notes).get(lock) ?? noEvidence(options);
  const fault = findFault(evidence, opening.claim.digits, opening.salt ?? "");
  return fault ? unfair(fault) : fair(1, evidence.claims.size);
}
