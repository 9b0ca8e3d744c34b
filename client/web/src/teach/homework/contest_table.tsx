// A contest's programs by their mean attempts, beside the best built-in strategy.
import type { MeanAttempts } from "../../generated/parlour/v1/teaching_service_pb";
import { t } from "../../ui/messages";
import { ordinal } from "../../ui/words";
import { Grid } from "../parts/grid";
import type { OpenAssignment } from "./open_assignment";

function Figures({ attempts, of }: { attempts: MeanAttempts | undefined; of: number }) {
  return (
    <>
      <td>
        {attempts?.locks ? (
          <>
            <b>{attempts.mean.toFixed(2)}</b> ± {attempts.margin.toFixed(2)}
          </>
        ) : (
          "–"
        )}
      </td>
      <td>
        {attempts?.locks} of {of}
      </td>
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
        Everybody has one go at the same locks. The ± is the margin of error at 95%: two means that differ by
        less may differ only by luck. A lock that stays shut counts as its limit of attempts. Programs are not
        rated. For the Python package, the contest’s id is <code>{id}</code>.
      </small>
    </>
  );
}
