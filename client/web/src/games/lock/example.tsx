// One try at a lock, with its clue explained.
import { create } from "@bufbuild/protobuf";
import { DigitClue, LockClues, LockGuessSchema } from "../../generated/parlour/v1/lock_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { rich, t } from "../../ui/messages";
import { Try } from "./board";
import { Windows } from "./padlock";
import { optionsOf } from "./round";

const SECRET = [1, 3, 5];
const digits = [3, 4, 5];
const pegs = { digits, exact: 1, misplaced: 1 };

function exampleFor(clues: LockClues) {
  if (clues === LockClues.NONE)
    return { guess: { digits }, text: t("The lock stays shut, and gives no clue. Try another.") };
  if (clues !== LockClues.EACH_DIGIT) {
    return {
      guess: pegs,
      text: t(
        "One digit is in the right place, and one more is in the wrong place. You must work out which.",
      ),
    };
  }
  return {
    guess: { ...pegs, clues: [DigitClue.MISPLACED, DigitClue.ABSENT, DigitClue.EXACT] },
    text: t("The 5 is in the right place. The 3 belongs in another place, and there is no 4."),
  };
}

export function Example({ config }: { config: RoomConfig }) {
  const { guess, text } = exampleFor(optionsOf(config).clues);
  return (
    <div class="game-example">
      {rich("<first>If the secret is {secret}</first><second>and you try {guess}</second>", {
        secret: <Windows length={SECRET.length} faces={SECRET} label={t("Example secret")} />,
        guess: <Try guess={create(LockGuessSchema, guess)} />,
        first: (inner) => <div class="row centre">{inner}</div>,
        second: (inner) => <div class="row centre lock-example">{inner}</div>,
      })}
      <p>{text}</p>
    </div>
  );
}
