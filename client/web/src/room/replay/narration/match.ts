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
      ? t("room.replay.name_started_a_match", {
          name,
          count: rounds,
        })
      : t("room.replay.a_match_of_rounds", { count: rounds }),
    names && t("room.replay.it_is_not_rated", { names }),
  );
}

function narrateScores({ scores, voidReason }: RoundResult): string {
  if (voidReason) return sentences(t("room.replay.it_does_not_count"), VOID_CAUSES[voidReason]);
  if (scores.length === 0) return t("room.replay.nobody_scores");
  const each = scores.map(({ player, points }) =>
    t("room.replay.name_scores_points", { name: player?.name, points }),
  );
  return `${each.join(", ")}.`;
}

export function narrateRoundEnd(result: RoundResult, name: string | undefined): string {
  const { reveal, withheld, hinted } = result;
  const names = [...new Set(hinted.map((player) => player.name))].sort().map(isolated).join(", ");
  return sentences(
    name ? t("room.replay.name_ended_the_round", { name }) : t("room.replay.the_round_is_over"),
    reveal.case === "lock" && narrateLockReveal(reveal.value),
    reveal.case === "number" && narrateNumberReveal(reveal.value),
    reveal.case === "countdown" && narrateCountdownReveal(reveal.value),
    withheld && t("room.replay.the_solution_comes_after"),
    narrateScores(result),
    names && t("room.replay.hints_were_given_to", { names }),
  );
}

function narrateWinners({ winners, corrected, forfeited, scores }: MatchResult): string {
  const count = winners.length;
  if (count === 0) return "";
  if (corrected && count > 1) return t("room.replay.it_is_a_draw");
  const names = formatList(winners.map(({ name }) => name));
  if (corrected || forfeited.length > 0) return t("room.replay.names_win", { count, names });
  const points = scores[0]?.points ?? 0;
  return count === 1
    ? t("room.replay.name_wins_with_points", {
        name: names,
        points,
      })
    : t("room.replay.names_tie_with_points", {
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
    name ? t("room.replay.name_ended_the_match", { name }) : t("room.replay.the_match_is_over"),
    result.corrected && t("room.replay.the_organiser_corrected_its"),
    ...result.forfeited.map((player) => t("room.replay.name_forfeits", { name: player.name })),
    totals && t("room.replay.teams_totals", { totals }),
    narrateWinners(result),
  );
}
