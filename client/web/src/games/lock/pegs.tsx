// A clue as pegs: a disc is exact, and a ring is misplaced. They are counted, not lined up, so that nobody
// takes them for places.
import { LockOpen } from "lucide-preact";
import { LockClues, type LockGuess } from "../../generated/parlour/v1/lock_pb";
import { t } from "../../ui/messages";
import "./lock.css";
import { describeClue } from "./wording";

export function Pegs({ guess }: { guess: LockGuess }) {
  const { opened, exact, misplaced = 0 } = guess;
  if (opened) {
    return (
      <span class="chip good">
        <LockOpen /> {t("games.lock.open")}
      </span>
    );
  }
  if (exact === undefined) return <small>{t("games.lock.shut")}</small>;
  return (
    <span class="pegs" role="img" aria-label={describeClue(guess)}>
      <b>{exact}</b>
      <i class="peg exact" />
      <b>{misplaced}</b>
      <i class="peg misplaced" />
    </span>
  );
}

export function ClueLegend({ clues }: { clues: LockClues }) {
  if (clues === LockClues.NONE) return null;
  const onDigits = clues === LockClues.EACH_DIGIT;
  return (
    <p class="peg-legend">
      <span>
        <i class={onDigits ? "peg digit-exact" : "peg exact"} /> {t("games.lock.right_place")}
      </span>
      <span>
        <i class={onDigits ? "peg digit-misplaced" : "peg misplaced"} /> {t("games.lock.wrong_place")}
      </span>
      {onDigits && <span>{t("games.lock.grey_not_there")}</span>}
    </p>
  );
}
