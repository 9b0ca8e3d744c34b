// The lock game's events in words.
import { describeClue } from "../../../games/lock/wording";
import { nameOf } from "../../../games/parts/players";
import type {
  LockEvent,
  LockEvent_Added,
  LockEvent_Allowed,
  LockEvent_Tried,
  LockReveal,
} from "../../../generated/parlour/v1/lock_pb";
import type { Player } from "../../../generated/parlour/v1/player_pb";
import { t } from "../../../ui/messages";
import { sentences } from "./sentences";

function written(digits: readonly number[]): string {
  return digits.join(digits.some((digit) => digit > 9) ? "-" : "");
}

function narrateAdded({ crackers, digits, symbols }: LockEvent_Added, lock: number, name: string): string {
  if (crackers.length === 0)
    return t("room.replay.name_added_lock_lock", { name, lock, count: digits, highest: symbols - 1 });
  return crackers.length === 1
    ? t("room.replay.name_is_choosing_a", { name, cracker: crackers[0]?.name })
    : t("room.replay.name_is_choosing_a_combination", { name });
}

function narrateTry({ opened, guess, attempts, batch }: LockEvent_Tried, name: string): string {
  const combination = written(guess?.digits ?? []);
  if (opened) {
    return guess
      ? t("room.replay.name_opened_the_lock", { name, combination, attempts })
      : t("room.replay.name_opened_the_lock_in", { name, attempts });
  }
  if (batch > 0)
    return t("room.replay.name_tried_count_combinations", { name, count: batch, total: attempts });
  if (!guess) return t("room.replay.name_made_attempt_number", { name, number: attempts });
  return guess.exact === undefined
    ? t("room.replay.name_tried_combination_the", {
        name,
        combination,
        number: attempts,
      })
    : t("room.replay.name_tried_combination_clue", {
        name,
        combination,
        clue: describeClue(guess),
        number: attempts,
      });
}

function narrateAllowed(allowed: LockEvent_Allowed, name: string | undefined): string {
  const cracker = allowed.cracker?.name;
  if (!name) return t("room.replay.nobody_allowed_cracker_more", { cracker });
  if (allowed.attempts === 0) return t("room.replay.name_refused_cracker_more", { name, cracker });
  return t("room.replay.name_allowed_cracker_count", { name, cracker, count: allowed.attempts });
}

export function narrateLock({ kind, lock }: LockEvent, player: Player | undefined): string | undefined {
  const name = nameOf(player);
  switch (kind.case) {
    case "added":
      return narrateAdded(kind.value, lock, name);
    case "set":
      return t("room.replay.name_has_set_the", { name });
    case "keyed": {
      const digits = written(kind.value.keypad);
      return digits
        ? t("room.replay.name_has_entered_digits", { name, digits })
        : t("room.replay.name_used_the_keypad", { name });
    }
    case "tried":
      return sentences(
        narrateTry(kind.value, name),
        kind.value.frozen && !kind.value.opened && t("room.replay.the_keypad_is_frozen"),
      );
    case "allowed":
      return narrateAllowed(kind.value, player?.name);
    case "gaveUp":
      return kind.value.outOfTime
        ? t("room.replay.name_is_out_of", { name })
        : t("room.replay.name_gave_up", { name });
    case "hinted":
      return kind.value.ruledOut === undefined
        ? t("room.replay.name_took_a_hint", { name })
        : t("room.replay.your_hint_there_is", { digit: kind.value.ruledOut });
    case "turn":
      return t("room.replay.it_is_names_turn", { name });
  }
}

export function narrateLockReveal({ locks }: LockReveal): string {
  return sentences(
    ...locks.map(({ setter, digits }) => {
      const name = nameOf(setter);
      const combination = written(digits);
      if (locks.length === 1)
        return combination
          ? t("room.replay.the_combination_was_combination", { combination })
          : t("room.replay.the_combination_was_nothing");
      return combination
        ? t("room.replay.names_combination_was_combination", { name, combination })
        : t("room.replay.names_combination_was_nothing", { name });
    }),
  );
}
