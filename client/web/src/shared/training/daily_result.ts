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
      ? t("opened in {attempts, plural, one {# attempt} other {# attempts}} and {seconds} s", {
          attempts,
          seconds,
        })
      : t("not opened");
  }
  if (solved) return t("solved in {seconds} s", { seconds });
  return distance === undefined ? t("no answer") : t("{distance} away", { distance });
}

/** A line to send to friends. It is empty until the player has had their go. */
export function lineToShare(game: GameUi, { date, own, streak }: GetDailyResponse): string {
  if (!own) return "";
  const result = describeResult(game, own);
  return game.name === "lock"
    ? t("Parlour lock {date}: {result}. Streak: {streak, plural, one {# day} other {# days}}.", {
        date,
        result,
        streak,
      })
    : t("Parlour Countdown {date}: {result}. Streak: {streak, plural, one {# day} other {# days}}.", {
        date,
        result,
        streak,
      });
}
