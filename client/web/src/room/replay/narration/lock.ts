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
    return t(
      "{name} added lock {lock}: {count, plural, one {# digit} other {# digits}} from 0 to {highest}.",
      { name, lock, count: digits, highest: symbols - 1 },
    );
  return crackers.length === 1
    ? t("{name} is choosing a combination for {cracker}.", { name, cracker: crackers[0]?.name })
    : t("{name} is choosing a combination for the others.", { name });
}

function narrateTry({ opened, guess, attempts, batch }: LockEvent_Tried, name: string): string {
  const combination = written(guess?.digits ?? []);
  if (opened) {
    return guess
      ? t(
          "{name} opened the lock with {combination} in {attempts, plural, one {{attempts} attempt} other {{attempts} attempts}}.",
          { name, combination, attempts },
        )
      : t(
          "{name} opened the lock in {attempts, plural, one {{attempts} attempt} other {{attempts} attempts}}.",
          { name, attempts },
        );
  }
  if (batch > 0)
    return t(
      "{name} tried {count, plural, one {{count} combination} other {{count} combinations}} without opening the lock ({total} in all).",
      { name, count: batch, total: attempts },
    );
  if (!guess) return t("{name} made attempt {number}.", { name, number: attempts });
  return guess.exact === undefined
    ? t("{name} tried {combination}: the lock stays shut (attempt {number}).", {
        name,
        combination,
        number: attempts,
      })
    : t("{name} tried {combination}: {clue} (attempt {number}).", {
        name,
        combination,
        clue: describeClue(guess),
        number: attempts,
      });
}

function narrateAllowed(allowed: LockEvent_Allowed, name: string | undefined): string {
  const cracker = allowed.cracker?.name;
  if (!name) return t("Nobody allowed {cracker} more attempts.", { cracker });
  if (allowed.attempts === 0) return t("{name} refused {cracker} more attempts.", { name, cracker });
  return t(
    "{name} allowed {cracker} {count, plural, one {{count} more attempt} other {{count} more attempts}}.",
    { name, cracker, count: allowed.attempts },
  );
}

export function narrateLock({ kind, lock }: LockEvent, player: Player | undefined): string | undefined {
  const name = nameOf(player);
  switch (kind.case) {
    case "added":
      return narrateAdded(kind.value, lock, name);
    case "set":
      return t("{name} has set the lock.", { name });
    case "keyed": {
      const digits = written(kind.value.keypad);
      return digits
        ? t("{name} has entered {digits}.", { name, digits })
        : t("{name} used the keypad.", { name });
    }
    case "tried":
      return sentences(
        narrateTry(kind.value, name),
        kind.value.frozen && !kind.value.opened && t("The keypad is frozen until more attempts are allowed."),
      );
    case "allowed":
      return narrateAllowed(kind.value, player?.name);
    case "gaveUp":
      return kind.value.outOfTime ? t("{name} is out of time.", { name }) : t("{name} gave up.", { name });
    case "hinted":
      return kind.value.ruledOut === undefined
        ? t("{name} took a hint.", { name })
        : t("Your hint: there is no {digit} in the combination.", { digit: kind.value.ruledOut });
    case "turn":
      return t("It is {name}'s turn.", { name });
  }
}

export function narrateLockReveal({ locks }: LockReveal): string {
  return sentences(
    ...locks.map(({ setter, digits }) => {
      const name = nameOf(setter);
      const combination = written(digits);
      if (locks.length === 1)
        return combination
          ? t("The combination was {combination}.", { combination })
          : t("The combination was nothing.");
      return combination
        ? t("{name}'s combination was {combination}.", { name, combination })
        : t("{name}'s combination was nothing.", { name });
    }),
  );
}
