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
      <p>{t("teach.homework.due_time", { time: formatDue(row.dueUnixTimeMs) })}</p>
      <ol class="link-list">
        {inOrder(row.marks).map((mark) => (
          <li key={mark.round} class="group-entry">
            {mark.round}. <b dir="ltr">{open.puzzles[mark.round - 1]?.text}</b>: {outcomeOf(mark)}
            <small>{detailsOf(mark)}</small>
          </li>
        ))}
      </ol>
      <div class="button-grid">
        <Button onClick={() => setChange("due")}>{t("teach.homework.give_more_time")}</Button>
        <Button disabled={row.marks.every(({ solved }) => solved)} onClick={() => setChange("go")}>
          {t("teach.homework.give_another_go")}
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
            {mark.late && <small>{t("teach.homework.late_2")}</small>}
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
        {rich("teach.homework.discuss_puzzle_number", {
          number,
          hidden: (inner) => <span class="visually-hidden">{inner}</span>,
        })}
        <small>
          {t("teach.homework.count_of_total", {
            count: marks.filter(({ solved }) => solved).length,
            total: marks.length,
          })}
        </small>
      </a>
    );
  });
  return (
    <>
      <small>{t("teach.homework.under_each_puzzles_number")}</small>
      <Grid
        label={t("teach.homework.results")}
        headings={[t("teach.homework.name"), t("teach.homework.points_2"), ...columns]}
      >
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
