// A clue as pegs, told apart by shape: a disc is exact, and a ring is misplaced.
import { LockOpen } from "lucide-preact";
import type { LockGuess } from "../../generated/parlour/v1/lock_pb";
import "./lock.css";
import { describeClue } from "./wording";

export function Pegs({ guess }: { guess: LockGuess }) {
  const { opened, exact, misplaced = 0, digits } = guess;
  if (opened) {
    return (
      <span class="chip good">
        <LockOpen /> Open
      </span>
    );
  }
  if (exact === undefined) return <small>Shut</small>;
  return (
    <span class="pegs" role="img" aria-label={describeClue(guess)}>
      {digits.map((_, index) => (
        <i
          key={index}
          class={`peg ${index < exact ? "exact" : index < exact + misplaced ? "misplaced" : ""}`}
        />
      ))}
    </span>
  );
}

export function PegLegend() {
  return (
    <p class="peg-legend">
      <span>
        <i class="peg exact" /> right place
      </span>
      <span>
        <i class="peg misplaced" /> wrong place
      </span>
    </p>
  );
}
