// Who won a match, and where everyone else came.
import type { MatchResult, Score } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { listNames } from "../../ui/words";
import { teamName, teamWins } from "./team_names";

function compare({ forfeited }: MatchResult, one: Score, other: Score): number {
  const forfeits = ({ player }: Score) => Number(forfeited.some(({ id }) => id === player?.id));
  return forfeits(one) - forfeits(other) || other.points - one.points;
}

/** Best first. Whoever forfeited comes after all the others. */
export function ranked(result: MatchResult): Score[] {
  return [...result.scores].sort((one, other) => compare(result, one, other));
}

/** Players with equal points share a place. */
export function placeOf(result: MatchResult, score: Score): number {
  return 1 + result.scores.filter((other) => compare(result, other, score) < 0).length;
}

/** In a match of teams, it names the winning team. */
export function describeWinners(result: MatchResult | undefined, me?: string): string {
  const teams = result?.teams ?? [];
  const best = teams.filter(({ points }) => points > 0 && points === teams[0]?.points);
  if (best.length > 3)
    return t("shared.results.teams_share_the_win", {
      count: best.length,
    });
  if (best.length > 1)
    return t("shared.results.the_colours_teams_share", { colours: listNames(best.map(teamName)) });
  if (best[0]) return teamWins(best[0]);
  const winners = result?.winners ?? [];
  const others = winners.filter(({ id }) => id !== me).map(({ name }) => name);
  const includesYou = others.length < winners.length;
  const names = includesYou ? [t("shared.results.you"), ...others] : others;
  if (names.length === 0) return t("shared.results.the_match_is_over");
  if (names.length > 1)
    return t("shared.results.names_share_the_win", {
      includesYou,
      names: listNames(names),
    });
  return includesYou ? t("shared.results.you_win") : t("shared.results.name_wins", { name: names[0] });
}
