// The dialogs that change an assignment, for everybody or for the pupil of one row.
import { useState } from "preact/hooks";
import type { GetAssignmentResponse_Row as Row } from "../../generated/parlour/v1/teaching_service_pb";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { FormDialog } from "../../ui/dialogs/form_dialog";
import { t } from "../../ui/messages";
import { MemberChoice } from "../parts/assign_dialog";
import { aWeekAfter, DueField, dueTimeIn } from "../parts/due_field";
import type { OpenAssignment } from "./open_assignment";

type ChangeProps = OpenAssignment & { row?: Row; onClose: () => void };

export function DueDialog({ assignment, row, update, onClose }: ChangeProps) {
  const [due, setDue] = useState(aWeekAfter(Math.max(Date.now(), Number((row ?? assignment).dueUnixTimeMs))));
  return (
    <FormDialog
      title={
        row
          ? t("teach.homework.more_time_for_name", { name: row.player?.name })
          : t("teach.homework.a_new_due_time")
      }
      action={t("teach.homework.save")}
      onSubmit={() => update({ case: "dueUnixTimeMs", value: dueTimeIn(due) }, row?.player?.id)}
      onClose={onClose}
    >
      <DueField value={due} onValue={setDue} />
      <small>{t("teach.homework.work_that_is_finished")}</small>
    </FormDialog>
  );
}

export function AnotherGoDialog({ assignment, row, update, onClose }: ChangeProps) {
  const text = assignment.bestStrategy
    ? t("teach.homework.the_table_is_erased")
    : t("teach.homework.solved_puzzles_stay_the");
  return (
    <ConfirmDialog
      title={
        row?.player
          ? t("teach.homework.give_name_another_go", { name: row.player.name })
          : t("teach.homework.give_everybody_another_go")
      }
      text={assignment.closed ? `${text} ${t("teach.homework.the_homework_opens_again")}` : text}
      action={t("teach.homework.give_another_go")}
      onConfirm={() => update({ case: "anotherGo", value: true }, row?.player?.id)}
      onClose={onClose}
    />
  );
}

export function AddPupilsDialog({ assignment, login, update, onClose }: ChangeProps) {
  const [added, setAdded] = useState<string[]>([]);
  async function add() {
    for (const value of added) await update({ case: "add", value });
  }
  return (
    <FormDialog
      title={t("teach.homework.add_pupils")}
      action={t("teach.homework.add")}
      onSubmit={add}
      onClose={onClose}
    >
      <MemberChoice
        login={login}
        group={assignment.group}
        chosen={[...assignment.members, ...added]}
        onChosen={(ids) => setAdded(ids.filter((id) => !assignment.members.includes(id)))}
      />
    </FormDialog>
  );
}
