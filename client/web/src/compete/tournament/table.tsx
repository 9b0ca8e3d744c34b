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
      aria-label={t("Withdraw {name}", { name: entrant.player?.name })}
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
      title: t("Tries"),
      meaning: t("Mean tries in a round"),
      figure: ({ meanAttempts }) => formatMean(meanAttempts),
    },
    {
      title: t("Secs"),
      meaning: t("Mean seconds in a round"),
      figure: ({ meanSeconds }) => formatMean(meanSeconds),
    },
  ];
  const tieBreaks: Column[] = [
    { title: t("Tie"), meaning: tieBreak, figure: (entrant) => formatScore(entrant.tieBreak) },
    { title: t("Pts"), meaning: t("Points in the matches"), figure: ({ points }) => String(points) },
  ];
  return [
    ...(tieBreak ? tieBreaks : []),
    {
      title: t("W/D/L"),
      meaning: t("Won, drawn and lost"),
      figure: ({ wins, draws, losses }) => t("{wins}/{draws}/{losses}", { wins, draws, losses }),
    },
    ...means.filter(({ figure }) => entrants.some(figure)),
  ];
}

export function Table({ tournament, rows, me, brief, onWithdraw, onReinstate }: TableProps) {
  const columns = brief ? [] : columnsOf(tournament);
  // Early on, half the field shares first place.
  const withMedals = tournament.winners.length > 0;
  return (
    <table class="standings" aria-label={t("Table")}>
      <thead class="eyebrow">
        <tr>
          <th scope="col" aria-label={t("Rank")}>
            #
          </th>
          <th scope="col" class="standings-name">
            {t("Name")}
          </th>
          <th scope="col">{t("Score")}</th>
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
                {(withdrawn || absent) && <small>{withdrawn ? t("Withdrawn") : t("Absent")}</small>}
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
                      aria-label={t("Undo the withdrawal of {name}", { name: player?.name })}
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
