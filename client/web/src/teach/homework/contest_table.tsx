// A contest's programs by their mean attempts, beside the best built-in strategy.
import type { MeanAttempts } from "../../generated/parlour/v1/teaching_service_pb";
import { rich, t } from "../../ui/messages";
import { formatFixed, ordinal } from "../../ui/words";
import { Grid } from "../parts/grid";
import type { OpenAssignment } from "./open_assignment";

function Figures({ attempts, of }: { attempts: MeanAttempts | undefined; of: number }) {
  return (
    <>
      <td>
        {attempts?.locks ? (
          <span dir="ltr">
            <b>{formatFixed(attempts.mean, 2)}</b> ± {formatFixed(attempts.margin, 2)}
          </span>
        ) : (
          "–"
        )}
      </td>
      <td>{t("{count} of {total}", { count: attempts?.locks ?? "", total: of })}</td>
    </>
  );
}

export function ContestTable({ assignment: { id, puzzles, bestStrategy }, rows }: OpenAssignment) {
  return (
    <>
      <Grid label={t("Contest")} headings={[t("Name"), t("Place"), t("Mean attempts"), t("Locks")]}>
        <tr class="fair">
          <th scope="row">{t("The best built-in strategy")}</th>
          <td />
          <Figures attempts={bestStrategy} of={puzzles} />
        </tr>
        {rows.map(({ player, rank, attempts, late }) => (
          <tr key={player?.id}>
            <th scope="row">
              <bdi>{player?.name}</bdi> {late && <span class="chip bad">{t("Late")}</span>}
            </th>
            <td>{rank > 0 ? ordinal(rank) : "–"}</td>
            <Figures attempts={attempts} of={puzzles} />
          </tr>
        ))}
      </Grid>
      <small>
        {rich(
          "Everybody has one go at the same locks. The ± is the margin of error at 95%: two means that differ by less may differ only by luck. A lock that stays shut counts as its limit of attempts. Programs are not rated. For the Python package, the contest’s id is {id}.",
          { id: <code dir="ltr">{id}</code> },
        )}
      </small>
    </>
  );
}
