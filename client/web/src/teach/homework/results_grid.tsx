// Pupils against puzzles. A pupil's name opens their work, and a puzzle's number its discussion.
import { useState } from "preact/hooks";
import type { GetAssignmentResponse_Row as Row } from "../../generated/parlour/v1/teaching_service_pb";
import { formatDue } from "../../shared/homework/due";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { isolated, rich, t } from "../../ui/messages";
import { Grid } from "../parts/grid";
import { AnotherGoDialog, DueDialog } from "./change_dialogs";
import { detailsOf, inOrder, outcomeOf, type OpenAssignment } from "./open_assignment";

function PupilDialog({ row, onClose, ...open }: OpenAssignment & { row: Row; onClose: () => void }) {
  const [change, setChange] = useState<"due" | "go">();
  if (change === "due") return <DueDialog {...open} row={row} onClose={onClose} />;
  if (change === "go") return <AnotherGoDialog {...open} row={row} onClose={onClose} />;
  return (
    <Dialog title={row.player?.name ?? ""} onClose={onClose}>
      <p>{t("Due {time}.", { time: formatDue(row.dueUnixTimeMs) })}</p>
      <ol class="link-list">
        {inOrder(row.marks).map((mark) => (
          <li key={mark.round} class="group-entry">
            {mark.round}. <b dir="ltr">{open.puzzles[mark.round - 1]?.text}</b>: {outcomeOf(mark)}
            <small>{detailsOf(mark)}</small>
          </li>
        ))}
      </ol>
      <div class="button-grid">
        <Button onClick={() => setChange("due")}>{t("Give more time")}</Button>
        <Button disabled={row.marks.every(({ solved }) => solved)} onClick={() => setChange("go")}>
          {t("Give another go")}
        </Button>
      </div>
    </Dialog>
  );
}

function Cells({ row, count }: { row: Row; count: number }) {
  return (
    <>
      <td>
        <b>{row.marks.length > 0 ? row.marks.reduce((sum, { points }) => sum + points, 0) : "–"}</b>
      </td>
      {Array.from({ length: count }, (_, index) => {
        const mark = row.marks.find(({ round }) => round === index + 1);
        if (!mark) return <td key={index}>–</td>;
        return (
          <td
            key={index}
            class={mark.solved ? "good" : mark.points > 0 ? "fair" : "bad"}
            title={detailsOf(mark)}
          >
            {outcomeOf(mark)}
            {mark.late && <small>{t("late")}</small>}
          </td>
        );
      })}
    </>
  );
}

export function ResultsGrid(open: OpenAssignment) {
  const { assignment, rows, puzzles } = open;
  const [shownId, setShownId] = useState<string>();
  const shown = rows.find(({ player }) => player?.id === shownId);
  const columns = puzzles.map(({ number, text }) => {
    const marks = rows.flatMap((row) => row.marks.filter(({ round }) => round === number));
    return (
      <a key={number} href={`/homework/${assignment.id}/${number}`} title={isolated(text)}>
        {rich("<hidden>Discuss puzzle </hidden>{number}", {
          number,
          hidden: (inner) => <span class="visually-hidden">{inner}</span>,
        })}
        <small>
          {t("{count} of {total}", {
            count: marks.filter(({ solved }) => solved).length,
            total: marks.length,
          })}
        </small>
      </a>
    );
  });
  return (
    <>
      <small>
        {t(
          "Under each puzzle’s number is how many solved it, of those who tried. Press it to discuss their ways on the board. Press a name to see that pupil’s working.",
        )}
      </small>
      <Grid label={t("Results")} headings={[t("Name"), t("Points"), ...columns]}>
        {rows.map((row) => (
          <tr key={row.player?.id}>
            <th scope="row">
              <button type="button" onClick={() => setShownId(row.player?.id)}>
                <bdi>{row.player?.name}</bdi>
              </button>
            </th>
            <Cells row={row} count={puzzles.length} />
          </tr>
        ))}
      </Grid>
      {shown && <PupilDialog {...open} row={shown} onClose={() => setShownId(undefined)} />}
    </>
  );
}
