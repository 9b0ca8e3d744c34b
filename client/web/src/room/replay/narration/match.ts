// The start of a match, and the ends of its rounds and of the match, in words.
import { VOID_CAUSES } from "../../../api/causes";
import type { Event_MatchStarted } from "../../../generated/parlour/v1/event_pb";
import type { MatchResult, RoundResult, Team } from "../../../generated/parlour/v1/room_pb";
import { teamName } from "../../../shared/results/team_names";
import { isolated, t } from "../../../ui/messages";
import { formatList, formatNumber } from "../../../ui/words";
import { narrateCountdownReveal } from "./countdown";
import { narrateLockReveal } from "./lock";
import { narrateNumberReveal } from "./number";
import { sentences } from "./sentences";

export function narrateMatchStart({ rounds, absent }: Event_MatchStarted, name: string | undefined): string {
  const names = absent.map((player) => isolated(player.name)).join(", ");
  return sentences(
    name
      ? t("{name} started a match of {count, plural, one {# round} other {# rounds}}.", {
          name,
          count: rounds,
        })
      : t("A match of {count, plural, one {# round} other {# rounds}} begins.", { count: rounds }),
    names && t("It is not rated for those who are not here or said no: {names}.", { names }),
  );
}

function narrateScores({ scores, voidReason }: RoundResult): string {
  if (voidReason) return sentences(t("It does not count."), VOID_CAUSES[voidReason]);
  if (scores.length === 0) return t("Nobody scores.");
  const each = scores.map(({ player, points }) =>
    t("{name} scores {points}", { name: player?.name, points }),
  );
  return `${each.join(", ")}.`;
}

export function narrateRoundEnd(result: RoundResult, name: string | undefined): string {
  const { reveal, withheld, hinted } = result;
  const names = [...new Set(hinted.map((player) => player.name))].sort().map(isolated).join(", ");
  return sentences(
    name ? t("{name} ended the round.", { name }) : t("The round is over."),
    reveal.case === "lock" && narrateLockReveal(reveal.value),
    reveal.case === "number" && narrateNumberReveal(reveal.value),
    reveal.case === "countdown" && narrateCountdownReveal(reveal.value),
    withheld && t("The solution comes after the due time."),
    narrateScores(result),
    names && t("Hints were given to {names}.", { names }),
  );
}

function narrateWinners({ winners, corrected, forfeited, scores }: MatchResult): string {
  const count = winners.length;
  if (count === 0) return "";
  if (corrected && count > 1) return t("It is a draw.");
  const names = formatList(winners.map(({ name }) => name));
  if (corrected || forfeited.length > 0)
    return t("{count, plural, one {{names} wins.} other {{names} win.}}", { count, names });
  const points = scores[0]?.points ?? 0;
  return count === 1
    ? t("{name} wins with {points, plural, one {{points} point} other {{points} points}}.", {
        name: names,
        points,
      })
    : t("{names} tie with {points, plural, one {{points} point} other {{points} points}}.", {
        names,
        points,
      });
}

function teamTotal({ number, points }: Team): string {
  return `${teamName({ number })} ${formatNumber(points, { maximumSignificantDigits: 6, useGrouping: false })}`;
}

export function narrateMatchEnd(result: MatchResult, name: string | undefined): string {
  const totals = result.teams.map(teamTotal).join(", ");
  return sentences(
    name ? t("{name} ended the match.", { name }) : t("The match is over."),
    result.corrected && t("The organiser corrected its result."),
    ...result.forfeited.map((player) => t("{name} forfeits.", { name: player.name })),
    totals && t("Teams: {totals}.", { totals }),
    narrateWinners(result),
  );
}
