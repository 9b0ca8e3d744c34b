// Sends one try at a lock, and keeps its answer for the fair-play check.
import type { LockResult } from "../../generated/parlour/v1/lock_pb";
import { noteOwnMove } from "../fair_play/own_moves";
import type { StageProps } from "../game_ui";
import type { LockNote } from "./evidence";
import { lockMove, optionsOf } from "./round";

async function tryOnKeypad({ move }: StageProps, lock: number, digits: number[]) {
  await move(lockMove({ case: "clear", value: {} }, lock));
  for (const digit of digits) await move(lockMove({ case: "enter", value: digit }, lock));
  return move(lockMove({ case: "tryOpen", value: {} }, lock));
}

export async function attempt(
  stage: StageProps,
  lock: number,
  digits: number[],
): Promise<LockResult | undefined> {
  const { result } = await (optionsOf(stage.room.config).keypadOnly
    ? tryOnKeypad(stage, lock, digits)
    : stage.move(lockMove({ case: "attempt", value: { digits } }, lock)));
  if (result.case !== "lock") return undefined;
  const { opened = false, exact, misplaced, clues, salt } = result.value;
  noteOwnMove<LockNote>(stage, { lock, claim: { digits, opened, exact, misplaced, clues }, salt });
  return result.value;
}
