// Tries and their clues, oldest first.
import type { LockGuess } from "../../generated/parlour/v1/lock_pb";
import { Pegs } from "./pegs";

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
    <ol class="lock-board" aria-label="Tries">
      {guesses.map((guess, index) => (
        <li key={first + index} class={guess.digits.length > 6 ? "long" : undefined}>
          <small class={shared ? "lock-board-name truncate" : "lock-board-count"}>
            {shared ? guess.player?.name : first + index}
          </small>
          <span class="lock-board-digits">
            {guess.digits.map((digit, place) => (
              <b key={place} class={ruledOut.includes(digit) ? "ruled-out" : undefined}>
                {digit}
              </b>
            ))}
          </span>
          <Pegs guess={guess} />
        </li>
      ))}
    </ol>
  );
}

export function totalTries(crackers: readonly { attempts: number }[]): number {
  return crackers.reduce((sum, { attempts }) => sum + attempts, 0);
}
