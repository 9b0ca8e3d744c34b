// A tournament in words.
import {
  PairingResult,
  TournamentFormat,
  TournamentPhase,
  type Tournament,
} from "../../generated/parlour/v1/tournament_service_pb";
import { isolated, t } from "../../ui/messages";
import { listNames } from "../../ui/words";

interface Format {
  value: TournamentFormat;
  label: string;
  description: string;
  ties: string;
  /** The name of an entrant's `tie_break`, if the format has one. */
  tieBreak?: string;
}

export const FORMATS: readonly [Format, ...Format[]] = [
  {
    value: TournamentFormat.KNOCKOUT,
    label: t("compete.tournament.knockout"),
    description: t("compete.tournament.losers_are_out_and"),
    ties: t("compete.tournament.a_level_match_goes"),
  },
  {
    value: TournamentFormat.ROUND_ROBIN,
    label: t("compete.tournament.round_robin"),
    description: t("compete.tournament.everybody_meets_everybody"),
    ties: t("compete.tournament.ties_go_by_sonneborn"),
    tieBreak: t("compete.tournament.sonneborn_berger"),
  },
  {
    value: TournamentFormat.SWISS,
    label: t("compete.tournament.swiss"),
    description: t("compete.tournament.those_with_like_scores"),
    ties: t("compete.tournament.ties_go_by_buchholz"),
    tieBreak: t("compete.tournament.buchholz"),
  },
];

export function formatOf(format: TournamentFormat | undefined): Format {
  return FORMATS.find(({ value }) => value === format) ?? FORMATS[0];
}

export function isKnockout({ options }: Tournament): boolean {
  return formatOf(options?.format).value === TournamentFormat.KNOCKOUT;
}

export const PHASES: Partial<Record<TournamentPhase, string>> = {
  [TournamentPhase.ENTERING]: t("compete.tournament.taking_entries"),
  [TournamentPhase.PLAYING]: t("compete.tournament.in_play"),
  [TournamentPhase.PAUSED]: t("compete.tournament.paused"),
  [TournamentPhase.FINISHED]: t("compete.tournament.finished"),
};

/** Such as "2½". */
export function formatScore(score: number): string {
  const fraction = ["", "¼", "½", "¾"][Math.round((score % 1) * 4)] ?? "";
  return isolated(`${Math.floor(score) || (fraction ? "" : 0)}${fraction}`);
}

/** `round` is from 1. */
export function roundName(tournament: Tournament, round: number): string {
  const late = [
    t("compete.tournament.final"),
    t("compete.tournament.semi_finals"),
    t("compete.tournament.quarter_finals"),
  ][tournament.plannedRounds - round];
  return (isKnockout(tournament) && late) || t("compete.tournament.round_round", { round });
}

function describeEnding({ winners, entrants, rounds, endedEarly }: Tournament): string {
  if (rounds.length === 0) return t("compete.tournament.the_tournament_is_over");
  const names = winners.map((index) => entrants[index]?.player?.name ?? "");
  if (names.length === 0)
    return endedEarly
      ? t("compete.tournament.the_tournament_ended_early")
      : t("compete.tournament.the_tournament_is_over_with");
  const won =
    names.length === 1
      ? t("compete.tournament.name_wins", { name: names[0] })
      : t("compete.tournament.names_share_the_win", { names: listNames(names) });
  return endedEarly ? `${t("compete.tournament.ended_early")} ${won}` : won;
}

/** Somebody who has not entered could still do so. */
export function takesEntries({ phase, options, rounds, plannedRounds }: Tournament): boolean {
  const late = options?.format === TournamentFormat.SWISS && rounds.length < plannedRounds;
  return phase === TournamentPhase.ENTERING || (late && phase !== TournamentPhase.FINISHED);
}

export function describeState(tournament: Tournament): string {
  const { phase, entrants, rounds, plannedRounds, nextRoundUnixTimeMs } = tournament;
  if (phase === TournamentPhase.ENTERING)
    return entrants.length === 0
      ? t("compete.tournament.who_is_playing")
      : t("compete.tournament.entrants_so_far", { count: entrants.length });
  if (phase === TournamentPhase.FINISHED) return describeEnding(tournament);
  if (phase === TournamentPhase.PAUSED) return t("compete.tournament.paused_no_new_match");
  if (nextRoundUnixTimeMs > 0n)
    return t("compete.tournament.next_round_name", { roundName: roundName(tournament, rounds.length + 1) });
  const left = rounds[rounds.length - 1]?.pairings.filter(
    ({ result }) => result === PairingResult.UNSPECIFIED,
  ).length;
  const round = isKnockout(tournament)
    ? roundName(tournament, rounds.length)
    : t("compete.tournament.round_round_of_rounds", { round: rounds.length, rounds: plannedRounds });
  return left ? `${round} · ${t("compete.tournament.in_play_2", { count: left })}` : round;
}
