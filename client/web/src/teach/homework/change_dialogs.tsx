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
      title={row ? t("More time for {name}", { name: row.player?.name }) : t("A new due time")}
      action={t("Save")}
      onSubmit={() => update({ case: "dueUnixTimeMs", value: dueTimeIn(due) }, row?.player?.id)}
      onClose={onClose}
    >
      <DueField value={due} onValue={setDue} />
      <small>{t("Work that is finished by then is not late.")}</small>
    </FormDialog>
  );
}

export function AnotherGoDialog({ assignment, row, update, onClose }: ChangeProps) {
  const text = assignment.bestStrategy
    ? t("The table is erased, and everybody starts again on new locks.")
    : t(
        "Solved puzzles stay. The marks for the others are erased, and those can be played again. A pupil who has been shown a solution can copy it.",
      );
  return (
    <ConfirmDialog
      title={
        row?.player
          ? t("Give {name} another go?", { name: row.player.name })
          : t("Give everybody another go?")
      }
      text={assignment.closed ? `${text} ${t("The homework opens again for everybody.")}` : text}
      action={t("Give another go")}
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
    <FormDialog title={t("Add pupils")} action={t("Add")} onSubmit={add} onClose={onClose}>
      <MemberChoice
        login={login}
        group={assignment.group}
        chosen={[...assignment.members, ...added]}
        onChosen={(ids) => setAdded(ids.filter((id) => !assignment.members.includes(id)))}
      />
    </FormDialog>
  );
}
