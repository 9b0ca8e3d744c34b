// A go at the puzzle of the day, in words.
import type { GameUi } from "../../games/game_ui";
import type {
  GetDailyResponse,
  GetDailyResponse_Entry,
} from "../../generated/parlour/v1/training_service_pb";
import { t } from "../../ui/messages";
import { formatNumber } from "../../ui/words";

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: false };

export function describeResult(
  game: GameUi,
  { solved, distance, attempts = 0, timeMs = 0 }: GetDailyResponse_Entry,
): string {
  const seconds = formatNumber(timeMs / 1000, TENTHS);
  if (game.name === "lock") {
    return solved
      ? t("shared.training.opened_in_attempts_and", {
          attempts,
          seconds,
        })
      : t("shared.training.not_opened");
  }
  if (solved) return t("shared.training.solved_in_seconds_s", { seconds });
  return distance === undefined
    ? t("shared.training.no_answer")
    : t("shared.training.distance_away", { distance });
}

/** A line to send to friends. It is empty until the player has had their go. */
export function lineToShare(game: GameUi, { date, own, streak }: GetDailyResponse): string {
  if (!own) return "";
  const result = describeResult(game, own);
  return game.name === "lock"
    ? t("shared.training.parlour_lock_date_result", {
        date,
        result,
        streak,
      })
    : t("shared.training.parlour_countdown_date_result", {
        date,
        result,
        streak,
      });
}
