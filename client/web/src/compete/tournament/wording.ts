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
    label: t("Knockout"),
    description: t("Losers are out, and the top seeds get the byes."),
    ties: t(
      "A level match goes to whoever finished more rounds, then to the faster, then to the better seed.",
    ),
  },
  {
    value: TournamentFormat.ROUND_ROBIN,
    label: t("Round robin"),
    description: t("Everybody meets everybody."),
    ties: t(
      "Ties go by Sonneborn-Berger (the scores of those you beat, and half of those you drew with), then by points in the matches.",
    ),
    tieBreak: t("Sonneborn-Berger"),
  },
  {
    value: TournamentFormat.SWISS,
    label: t("Swiss"),
    description: t("Those with like scores meet, and never twice. A bye is a win. Latecomers can enter."),
    ties: t("Ties go by Buchholz (the sum of your opponents’ scores), then by points in the matches."),
    tieBreak: t("Buchholz"),
  },
];

export function formatOf(format: TournamentFormat | undefined): Format {
  return FORMATS.find(({ value }) => value === format) ?? FORMATS[0];
}

export function isKnockout({ options }: Tournament): boolean {
  return formatOf(options?.format).value === TournamentFormat.KNOCKOUT;
}

export const PHASES: Partial<Record<TournamentPhase, string>> = {
  [TournamentPhase.ENTERING]: t("Taking entries"),
  [TournamentPhase.PLAYING]: t("In play"),
  [TournamentPhase.PAUSED]: t("Paused"),
  [TournamentPhase.FINISHED]: t("Finished"),
};

/** Such as "2½". */
export function formatScore(score: number): string {
  const fraction = ["", "¼", "½", "¾"][Math.round((score % 1) * 4)] ?? "";
  return isolated(`${Math.floor(score) || (fraction ? "" : 0)}${fraction}`);
}

/** `round` is from 1. */
export function roundName(tournament: Tournament, round: number): string {
  const late = [t("Final"), t("Semi-finals"), t("Quarter-finals")][tournament.plannedRounds - round];
  return (isKnockout(tournament) && late) || t("Round {round}", { round });
}

function describeEnding({ winners, entrants, rounds, endedEarly }: Tournament): string {
  if (rounds.length === 0) return t("The tournament is over");
  const names = winners.map((index) => entrants[index]?.player?.name ?? "");
  if (names.length === 0)
    return endedEarly
      ? t("The tournament ended early, with no winner")
      : t("The tournament is over, with no winner");
  const won =
    names.length === 1
      ? t("{name} wins!", { name: names[0] })
      : t("{names} share the win!", { names: listNames(names) });
  return endedEarly ? `${t("Ended early.")} ${won}` : won;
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
      ? t("Who is playing?")
      : t("{count, plural, one {# entrant} other {# entrants}} so far", { count: entrants.length });
  if (phase === TournamentPhase.FINISHED) return describeEnding(tournament);
  if (phase === TournamentPhase.PAUSED) return t("Paused: no new match will begin");
  if (nextRoundUnixTimeMs > 0n)
    return t("Next: {roundName}", { roundName: roundName(tournament, rounds.length + 1) });
  const left = rounds[rounds.length - 1]?.pairings.filter(
    ({ result }) => result === PairingResult.UNSPECIFIED,
  ).length;
  const round = isKnockout(tournament)
    ? roundName(tournament, rounds.length)
    : t("Round {round} of {rounds}", { round: rounds.length, rounds: plannedRounds });
  return left
    ? `${round} · ${t("{count, plural, one {#\u00a0in\u00a0play} other {#\u00a0in\u00a0play}}", { count: left })}`
    : round;
}
