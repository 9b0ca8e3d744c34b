// The names of teams, which go by their numbers.
import { t } from "../../ui/messages";

/** In the order of the teams' numbers. */
const COLOURS = ["red", "blue", "green", "yellow", "purple", "orange", "pink", "grey"];

/** "Red". */
export function teamName({ number }: { number: number }): string {
  return t("shared.results.grey", { colour: COLOURS[number - 1] });
}

/** "Red team". */
export function teamLabel({ number }: { number: number }): string {
  return t("shared.results.grey_team", { colour: COLOURS[number - 1] });
}

export function teamWins({ number }: { number: number }): string {
  return t("shared.results.the_grey_team_wins", { colour: COLOURS[number - 1] });
}
