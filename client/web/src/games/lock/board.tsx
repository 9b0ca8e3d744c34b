// Tries and their clues, oldest first.
import { DigitClue, type LockGuess } from "../../generated/parlour/v1/lock_pb";
import { t } from "../../ui/messages";
import { Pegs } from "./pegs";
import { describeClue } from "./wording";

const CLUE_CLASSES: Partial<Record<DigitClue, string>> = {
  [DigitClue.EXACT]: "digit-exact",
  [DigitClue.MISPLACED]: "digit-misplaced",
  [DigitClue.ABSENT]: "digit-absent",
};

/** The digits of one try, and their clue. */
export function Try({ guess, ruledOut = [] }: { guess: LockGuess; ruledOut?: readonly number[] }) {
  const { digits, clues } = guess;
  return (
    <>
      <span
        class="lock-board-digits"
        dir="ltr"
        role={clues.length > 0 ? "img" : undefined}
        aria-label={clues.length > 0 ? describeClue(guess) : undefined}
      >
        {digits.map((digit, place) => (
          <b
            key={place}
            class={
              CLUE_CLASSES[clues[place] ?? DigitClue.UNSPECIFIED] ??
              (ruledOut.includes(digit) ? "ruled-out" : undefined)
            }
          >
            {digit}
          </b>
        ))}
      </span>
      {(clues.length === 0 || guess.opened) && <Pegs guess={guess} />}
    </>
  );
}

interface BoardProps {
  guesses: readonly LockGuess[];
  /** How many tries there have been, of which `guesses` are the latest. */
  total: number;
  /** Says whose each try was. */
  shared?: boolean;
  ruledOut?: readonly number[];
}

export function Board({ guesses, total, shared, ruledOut = [] }: BoardProps) {
  const first = Math.max(total - guesses.length, 0) + 1;
  return (
    <ol class="lock-board" aria-label={t("games.lock.tries")}>
      {guesses.map((guess, index) => (
        <li key={first + index} class={guess.digits.length > 6 ? "long" : undefined}>
          <small class={shared ? "lock-board-name truncate" : "lock-board-count"}>
            {shared ? <bdi>{guess.player?.name}</bdi> : first + index}
          </small>
          <Try guess={guess} ruledOut={ruledOut} />
        </li>
      ))}
    </ol>
  );
}

export function totalTries(crackers: readonly { attempts: number }[]): number {
  return crackers.reduce((sum, { attempts }) => sum + attempts, 0);
}
