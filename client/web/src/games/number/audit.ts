// The fair-play check of higher or lower: the number never changed, and every hint was true.
import { NumberHint } from "../../generated/parlour/v1/number_pb";
import { t } from "../../ui/messages";
import { faultInCommitment, type CommitmentLog } from "../fair_play/commitment";
import { latestRoundStart, ownMoves } from "../fair_play/own_moves";
import { fair, NOTHING_REVEALED, SECRET_WITHHELD, START_MISSED, unfair } from "../fair_play/verdict";
import type { Audit, RevealProps } from "../game_ui";
import { optionsOf, usesLists } from "./round";

interface Clue {
  value: number;
  hint: NumberHint;
}

/** One of this tab's moves. */
export interface NumberNote {
  secret?: number;
  clue?: Clue;
}

function trueHint(secret: number, guess: number): NumberHint {
  if (secret === guess) return NumberHint.CORRECT;
  return secret > guess ? NumberHint.HIGHER : NumberHint.LOWER;
}

function gatherEvidence(round: RevealProps): { log: CommitmentLog; clues: Clue[] } {
  const log: CommitmentLog = { hashes: new Set(), clueCameFirst: false };
  const clues: Clue[] = [];
  for (const event of round.events) {
    const step = event.kind.case === "number" ? event.kind.value.kind : undefined;
    if (step?.case === "chosen") log.hashes.add(step.value.commitment);
    if (step?.case === "guessed" && step.value.guess) {
      log.clueCameFirst ||= log.hashes.size === 0;
      clues.push(step.value.guess);
    }
  }
  for (const { secret, clue } of ownMoves<NumberNote>(round)) {
    if (secret !== undefined) log.ownSecret = [secret];
    if (clue) clues.push(clue);
  }
  return { log, clues };
}

export function audit(round: RevealProps): Audit | undefined {
  // With lists the thinker keeps the number in their head, so the server has no secret.
  if (usesLists(round.config)) return undefined;
  if (!latestRoundStart(round.events)) return START_MISSED;
  const { reveal, voidReason } = round.result;
  const { log, clues } = gatherEvidence(round);
  if (reveal.case !== "number") {
    if (!voidReason) return SECRET_WITHHELD;
    return log.hashes.size > 0 ? NOTHING_REVEALED : undefined;
  }
  const { number, salt, guesses } = reveal.value;
  const { max = 0 } = optionsOf(round.config);
  if (number < 1 || number > max) return unfair(t("games.number.the_secret_is_not", { max }));
  const fault = faultInCommitment(log, [number], salt);
  if (fault) return unfair(fault);
  const all = [...clues, ...guesses];
  const untrue = all.find(({ value, hint }) => hint !== trueHint(number, value));
  if (untrue) return unfair(t("games.number.the_hint_for_guess", { guess: untrue.value, number }));
  return fair(1, new Set(all.map(({ value }) => value)).size);
}
