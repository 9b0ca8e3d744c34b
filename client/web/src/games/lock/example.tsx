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
  if (clues === LockClues.NONE) return { guess: { digits }, text: t("games.lock.the_lock_stays_shut") };
  if (clues !== LockClues.EACH_DIGIT) {
    return {
      guess: pegs,
      text: t("games.lock.one_digit_is_in"),
    };
  }
  return {
    guess: { ...pegs, clues: [DigitClue.MISPLACED, DigitClue.ABSENT, DigitClue.EXACT] },
    text: t("games.lock.the_5_is_in"),
  };
}

export function Example({ config }: { config: RoomConfig }) {
  const { guess, text } = exampleFor(optionsOf(config).clues);
  return (
    <div class="game-example">
      {rich("games.lock.if_the_secret_is", {
        secret: <Windows length={SECRET.length} faces={SECRET} label={t("games.lock.example_secret")} />,
        guess: <Try guess={create(LockGuessSchema, guess)} />,
        first: (inner) => <div class="row centre">{inner}</div>,
        second: (inner) => <div class="row centre lock-example">{inner}</div>,
      })}
      <p>{text}</p>
    </div>
  );
}
