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
import { isolated, t } from "../../ui/messages";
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
      <Button onClick={() => setDialog("due")}>{t("teach.homework.change_the_due_time")}</Button>
      <Button onClick={() => setDialog("go")}>{t("teach.homework.another_go_for_all")}</Button>
      {assignment.members.length > 0 && (
        <Button onClick={() => setDialog("add")}>{t("teach.homework.add_pupils")}</Button>
      )}
      <Button
        busy={busy}
        onClick={() =>
          assignment.closed ? run(() => update({ case: "closed", value: false })) : setDialog("close")
        }
      >
        {assignment.closed ? t("teach.homework.reopen") : t("teach.homework.take_no_more_work")}
      </Button>
      <Button variant="danger" onClick={() => setDialog("delete")}>
        {t("teach.homework.delete")}
      </Button>
      {dialog === "due" && <DueDialog {...open} onClose={onClose} />}
      {dialog === "go" && <AnotherGoDialog {...open} onClose={onClose} />}
      {dialog === "add" && <AddPupilsDialog {...open} onClose={onClose} />}
      {dialog === "close" && (
        <ConfirmDialog
          title={t("teach.homework.take_no_more_work_2")}
          text={t("teach.homework.a_puzzle_that_a")}
          action={t("teach.homework.close_it")}
          variant="primary"
          onConfirm={() => update({ case: "closed", value: true })}
          onClose={onClose}
        />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={t("teach.homework.delete_title", { title: config.title })}
          text={t("teach.homework.its_marks_are_erased")}
          action={t("teach.homework.delete_for_good")}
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
    saveCsv(csv, t("teach.homework.grid_title", { title: `${className} ${config.title}` }));
  }
  return (
    <Page
      title={config.title}
      lead={[
        className && isolated(className),
        describeDue(assignment),
        t("teach.homework.finished_of_expected_have", { finished, expected }),
      ]
        .filter(Boolean)
        .join(" · ")}
      width="wide"
      tone={gameOf(config).tone}
    >
      {!closed && !isOverdue(assignment) && <ReachNotice />}
      <div class="group-actions row">
        {!bestStrategy && (
          <a class="button primary" href={`/homework/${id}/1`}>
            <Presentation /> {t("teach.homework.discuss_on_the_board")}
          </a>
        )}
        <Button busy={busy} onClick={() => run(download)}>
          <Download /> {t("teach.homework.gradebook_grid")}
        </Button>
        <a class="button" href="/teach">
          {t("teach.homework.all_your_classes_and")}
        </a>
      </div>
      {bestStrategy ? <ContestTable {...open} /> : <ResultsGrid {...open} />}
      <Changes {...open} />
    </Page>
  );
}
