// An assignment as an organiser sees it: the results, and the ways to change it.
import { Download, Presentation } from "lucide-preact";
import { useState } from "preact/hooks";
import { teaching } from "../../api/teaching";
import { gameOf } from "../../games/catalogue";
import { describeDue, isOverdue } from "../../shared/homework/due";
import { saveCsv } from "../../shared/results/mark_sheet";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { useCommand } from "../../ui/hooks/use_command";
import { navigate } from "../../ui/navigation";
import { Page } from "../../ui/page";
import { ReachNotice } from "../parts/reach_notice";
import { useRunGroups } from "../parts/run_groups";
import { AddPupilsDialog, AnotherGoDialog, DueDialog } from "./change_dialogs";
import { ContestTable } from "./contest_table";
import type { OpenAssignment } from "./open_assignment";
import { ResultsGrid } from "./results_grid";

function Changes(open: OpenAssignment) {
  const { assignment, config, login, update } = open;
  const { busy, run } = useCommand();
  const [dialog, setDialog] = useState<"due" | "go" | "add" | "close" | "delete">();
  const onClose = () => setDialog(undefined);
  const erase = () => teaching(login.token).deleteAssignment({ assignment: assignment.id });
  return (
    <div class="group-actions row">
      <Button onClick={() => setDialog("due")}>Change the due time</Button>
      <Button onClick={() => setDialog("go")}>Another go for all</Button>
      {assignment.members.length > 0 && <Button onClick={() => setDialog("add")}>Add pupils</Button>}
      <Button
        busy={busy}
        onClick={() =>
          assignment.closed ? run(() => update({ case: "closed", value: false })) : setDialog("close")
        }
      >
        {assignment.closed ? "Reopen" : "Take no more work"}
      </Button>
      <Button variant="danger" onClick={() => setDialog("delete")}>
        Delete
      </Button>
      {dialog === "due" && <DueDialog {...open} onClose={onClose} />}
      {dialog === "go" && <AnotherGoDialog {...open} onClose={onClose} />}
      {dialog === "add" && <AddPupilsDialog {...open} onClose={onClose} />}
      {dialog === "close" && (
        <ConfirmDialog
          title="Take no more work?"
          text="A puzzle that a pupil has begun is marked as it stands. You can reopen it for the others."
          action="Close it"
          variant="primary"
          onConfirm={() => update({ case: "closed", value: true })}
          onClose={onClose}
        />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={`Delete ${config.title}?`}
          text="Its marks are erased too, and cannot be restored."
          action="Delete for good"
          onConfirm={() => erase().then(() => navigate("/teach", { replace: true }))}
          onClose={onClose}
        />
      )}
    </div>
  );
}

export function TeacherView(open: OpenAssignment) {
  const { assignment, config, login } = open;
  const { id, finished, expected, closed, bestStrategy } = assignment;
  const className = useRunGroups(login)?.find((group) => group.id === assignment.group)?.name ?? "";
  const { busy, run } = useCommand();
  async function download() {
    const { csv } = await teaching(login.token).getAssignment({ assignment: id, csv: true });
    saveCsv(csv, `grid ${className} ${config.title}`);
  }
  return (
    <Page
      title={config.title}
      lead={[className, describeDue(assignment), `${finished} of ${expected} have finished`]
        .filter(Boolean)
        .join(" · ")}
      width="wide"
      tone={gameOf(config).tone}
    >
      {!closed && !isOverdue(assignment) && <ReachNotice />}
      <div class="group-actions row">
        {!bestStrategy && (
          <a class="button primary" href={`/homework/${id}/1`}>
            <Presentation /> Discuss on the board
          </a>
        )}
        <Button busy={busy} onClick={() => run(download)}>
          <Download /> Gradebook grid
        </Button>
        <a class="button" href="/teach">
          All your classes and sets
        </a>
      </div>
      {bestStrategy ? <ContestTable {...open} /> : <ResultsGrid {...open} />}
      <Changes {...open} />
    </Page>
  );
}
