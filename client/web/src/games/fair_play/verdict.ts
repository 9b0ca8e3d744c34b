// The outcomes of a fair-play check, in words.
import { t } from "../../ui/messages";
import type { Audit } from "../game_ui";

export function fair(secrets: number, clues: number): Audit {
  const text =
    clues > 0
      ? t(
          "Fair play checked: {secrets, plural, one {the secret never changed} other {the secrets never changed}}, and {clues, plural, one {the {clues} clue was true} other {all {clues} clues were true}}.",
          { secrets, clues },
        )
      : t(
          "Fair play checked: {secrets, plural, one {the secret never changed} other {the secrets never changed}}.",
          { secrets },
        );
  return { verdict: "fair", text };
}

/** `fault` is a translated clause that can stand alone. */
export function unfair(fault: string): Audit {
  return { verdict: "unfair", text: t("The server cheated: {fault}.", { fault }) };
}

export function unfairAtLock(lock: number, fault: string): Audit {
  return { verdict: "unfair", text: t("The server cheated: at lock {lock}, {fault}.", { lock, fault }) };
}

export const SECRET_WITHHELD = unfair(t("the round counts, but a secret was not revealed"));
export const NOTHING_REVEALED: Audit = {
  verdict: "unchecked",
  text: t("Fair play could not be checked, because no secret was revealed."),
};
export const START_MISSED: Audit = {
  verdict: "unchecked",
  text: t("Fair play could not be checked, because this browser did not see the start of the round."),
};
