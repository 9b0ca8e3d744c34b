// The outcomes of a fair-play check, in words.
import { t } from "../../ui/messages";
import type { Audit } from "../game_ui";

export function fair(secrets: number, clues: number): Audit {
  const text =
    clues > 0
      ? t("games.fair_play.fair_play_checked_the", { secrets, clues })
      : t("games.fair_play.fair_play_checked_the_secrets", { secrets });
  return { verdict: "fair", text };
}

/** `fault` is a translated clause that can stand alone. */
export function unfair(fault: string): Audit {
  return { verdict: "unfair", text: t("games.fair_play.the_server_cheated_fault", { fault }) };
}

export function unfairAtLock(lock: number, fault: string): Audit {
  return { verdict: "unfair", text: t("games.fair_play.the_server_cheated_at", { lock, fault }) };
}

export const SECRET_WITHHELD = unfair(t("games.fair_play.the_round_counts_but"));
export const NOTHING_REVEALED: Audit = {
  verdict: "unchecked",
  text: t("games.fair_play.fair_play_could_not"),
};
export const START_MISSED: Audit = {
  verdict: "unchecked",
  text: t("games.fair_play.fair_play_could_not_be"),
};
