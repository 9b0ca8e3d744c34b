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
      <td>{t("teach.homework.count_of_total", { count: attempts?.locks ?? "", total: of })}</td>
    </>
  );
}

export function ContestTable({ assignment: { id, puzzles, bestStrategy }, rows }: OpenAssignment) {
  return (
    <>
      <Grid
        label={t("teach.homework.contest")}
        headings={[
          t("teach.homework.name"),
          t("teach.homework.place"),
          t("teach.homework.mean_attempts"),
          t("teach.homework.locks"),
        ]}
      >
        <tr class="fair">
          <th scope="row">{t("teach.homework.the_best_built_in")}</th>
          <td />
          <Figures attempts={bestStrategy} of={puzzles} />
        </tr>
        {rows.map(({ player, rank, attempts, late }) => (
          <tr key={player?.id}>
            <th scope="row">
              <bdi>{player?.name}</bdi> {late && <span class="chip bad">{t("teach.homework.late")}</span>}
            </th>
            <td>{rank > 0 ? ordinal(rank) : "–"}</td>
            <Figures attempts={attempts} of={puzzles} />
          </tr>
        ))}
      </Grid>
      <small>{rich("teach.homework.everybody_has_one_go", { id: <code dir="ltr">{id}</code> })}</small>
    </>
  );
}
