// The entrants by rank, sized in em.
import { Undo2, UserMinus } from "lucide-preact";
import { type Entrant, type Tournament } from "../../generated/parlour/v1/tournament_service_pb";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { formatFixed } from "../../ui/words";
import { formatOf, formatScore } from "./wording";

export function byRank({ entrants }: Tournament): Entrant[] {
  return [...entrants].sort((one, other) => one.rank - other.rank);
}

export function WithdrawButton({
  entrant,
  onWithdraw,
}: {
  entrant: Entrant;
  onWithdraw: (entrant: Entrant) => void;
}) {
  return (
    <Button
      variant="quiet"
      size="icon"
      aria-label={t("compete.tournament.withdraw_name_2", { name: entrant.player?.name })}
      onClick={() => onWithdraw(entrant)}
    >
      <UserMinus />
    </Button>
  );
}

interface TableProps {
  tournament: Tournament;
  rows: Entrant[];
  me?: string;
  /** Only the rank, the name and the score. */
  brief?: boolean;
  onWithdraw?: (entrant: Entrant) => void;
  onReinstate?: (entrant: Entrant) => void;
}

interface Column {
  title: string;
  /** What a short title stands for. */
  meaning?: string;
  figure: (entrant: Entrant) => string | undefined;
}

const formatMean = (mean: number | undefined) => (mean === undefined ? undefined : formatFixed(mean, 1));

function columnsOf({ options, entrants }: Tournament): Column[] {
  const { tieBreak } = formatOf(options?.format);
  const means: Column[] = [
    {
      title: t("compete.tournament.tries_2"),
      meaning: t("compete.tournament.mean_tries_in_a"),
      figure: ({ meanAttempts }) => formatMean(meanAttempts),
    },
    {
      title: t("compete.tournament.secs"),
      meaning: t("compete.tournament.mean_seconds_in_a"),
      figure: ({ meanSeconds }) => formatMean(meanSeconds),
    },
  ];
  const tieBreaks: Column[] = [
    {
      title: t("compete.tournament.tie"),
      meaning: tieBreak,
      figure: (entrant) => formatScore(entrant.tieBreak),
    },
    {
      title: t("compete.tournament.pts"),
      meaning: t("compete.tournament.points_in_the_matches"),
      figure: ({ points }) => String(points),
    },
  ];
  return [
    ...(tieBreak ? tieBreaks : []),
    {
      title: t("compete.tournament.w_d_l"),
      meaning: t("compete.tournament.won_drawn_and_lost"),
      figure: ({ wins, draws, losses }) => t("compete.tournament.wins_draws_losses", { wins, draws, losses }),
    },
    ...means.filter(({ figure }) => entrants.some(figure)),
  ];
}

export function Table({ tournament, rows, me, brief, onWithdraw, onReinstate }: TableProps) {
  const columns = brief ? [] : columnsOf(tournament);
  // Early on, half the field shares first place.
  const withMedals = tournament.winners.length > 0;
  return (
    <table class="standings" aria-label={t("compete.tournament.table")}>
      <thead class="eyebrow">
        <tr>
          <th scope="col" aria-label={t("compete.tournament.rank")}>
            #
          </th>
          <th scope="col" class="standings-name">
            {t("compete.tournament.name")}
          </th>
          <th scope="col">{t("compete.tournament.score")}</th>
          {columns.map(({ title, meaning }) => (
            <th key={title} scope="col">
              <abbr title={meaning}>{title}</abbr>
            </th>
          ))}
          {onReinstate && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map((entrant) => {
          const { player, rank, score, withdrawn, absent } = entrant;
          return (
            <tr key={player?.id} class={player?.id === me ? "mine" : undefined}>
              <td>
                <span
                  class={`league-place ${withMedals && entrant.wins + entrant.draws > 0 ? `rank-${rank}` : ""}`}
                >
                  {rank}
                </span>
              </td>
              <th scope="row" class="standings-name truncate">
                <b>
                  <bdi>{player?.name}</bdi>
                </b>{" "}
                {(withdrawn || absent) && (
                  <small>
                    {withdrawn ? t("compete.tournament.withdrawn") : t("compete.tournament.absent")}
                  </small>
                )}
              </th>
              <td>
                <b class="standings-score">{formatScore(score)}</b>
              </td>
              {columns.map(({ title, figure }) => (
                <td key={title}>{figure(entrant) ?? "–"}</td>
              ))}
              {onReinstate && (
                <td>
                  {withdrawn ? (
                    <Button
                      variant="quiet"
                      size="icon"
                      aria-label={t("compete.tournament.undo_the_withdrawal_of", { name: player?.name })}
                      onClick={() => onReinstate(entrant)}
                    >
                      <Undo2 />
                    </Button>
                  ) : (
                    onWithdraw && <WithdrawButton entrant={entrant} onWithdraw={onWithdraw} />
                  )}
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
