// Gives a set as homework, or starts a contest of programs, for a class or for some of it.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { teaching } from "../../api/teaching";
import type { Group } from "../../generated/parlour/v1/group_service_pb";
import type {
  CreateAssignmentRequestSchema,
  PuzzleSet,
} from "../../generated/parlour/v1/teaching_service_pb";
import { Select } from "../../shared/options/option_field";
import { CountField } from "../../ui/count_field";
import { FormDialog } from "../../ui/dialogs/form_dialog";
import { Segmented, TextField, Toggle } from "../../ui/fields";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { navigate } from "../../ui/navigation";
import { ErrorNotice } from "../../ui/notice";
import { aWeekAfter, DueField, dueTimeIn } from "./due_field";
import { ReachNotice } from "./reach_notice";

interface DialogProps {
  login: Login;
  /** Those that the player runs. */
  groups: Group[];
  onClose: () => void;
}

interface MemberChoiceProps {
  login: Login;
  group: string;
  chosen: string[];
  onChosen: (ids: string[]) => void;
}

export function MemberChoice({ login, group, chosen, onChosen }: MemberChoiceProps) {
  const { value, failure } = useLoad(() => api(login.token).groups.getGroup({ group }), [group]);
  const members = [...(value?.group?.members ?? [])].sort((one, other) =>
    one.wholeName.localeCompare(other.wholeName),
  );
  return (
    <div>
      <ErrorNotice failure={failure} />
      {members.map(({ player, wholeName }) => {
        const id = player?.id ?? "";
        return (
          <Toggle
            key={id}
            label={wholeName}
            value={chosen.includes(id)}
            onValue={(on) => onChosen(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
          />
        );
      })}
    </div>
  );
}

interface AssignProps extends DialogProps {
  title: string;
  action: string;
  request: Omit<MessageInitShape<typeof CreateAssignmentRequestSchema>, "$typeName">;
  children: ComponentChildren;
}

function AssignDialog({ login, groups, request, children, ...dialog }: AssignProps) {
  const [group = "", setGroup] = useState(groups[0]?.id);
  const [due, setDue] = useState(aWeekAfter(Date.now()));
  const [some, setSome] = useState<string[]>();
  async function assign() {
    if (some?.length === 0) throw new Error(t("teach.parts.choose_a_pupil"));
    const whom = { group, members: some, dueUnixTimeMs: dueTimeIn(due) };
    const { assignment } = await teaching(login.token).createAssignment({ ...request, ...whom });
    navigate(`/homework/${assignment?.id}`);
  }
  return (
    <FormDialog {...dialog} onSubmit={assign}>
      <Select
        label={t("teach.parts.class")}
        choices={groups.map(({ id, name }) => ({ value: id, label: name }))}
        value={group}
        onValue={(id) => {
          setGroup(id);
          setSome(undefined);
        }}
      />
      <Toggle
        label={t("teach.parts.only_some_pupils")}
        value={some !== undefined}
        onValue={(on) => setSome(on ? [] : undefined)}
      />
      {some && <MemberChoice login={login} group={group} chosen={some} onChosen={setSome} />}
      <DueField value={due} onValue={setDue} />
      {children}
      <ReachNotice />
    </FormDialog>
  );
}

export function HomeworkDialog({ set, ...dialog }: DialogProps & { set: PuzzleSet }) {
  const [solutionsAfterDue, setAfterDue] = useState(false);
  const [hints, setHints] = useState(false);
  return (
    <AssignDialog
      {...dialog}
      title={t("teach.parts.set_as_homework")}
      action={t("teach.parts.set_homework")}
      request={{ source: { case: "puzzleSet", value: set.id }, solutionsAfterDue, config: { hints } }}
    >
      <Segmented
        label={t("teach.parts.pupils_see_solutions")}
        choices={[
          { value: false, label: t("teach.parts.after_each_puzzle") },
          { value: true, label: t("teach.parts.after_the_due_time") },
        ]}
        value={solutionsAfterDue}
        onValue={setAfterDue}
      />
      <Toggle
        label={t("teach.parts.hints")}
        help={t("teach.parts.a_hint_costs_points")}
        value={hints}
        onValue={setHints}
      />
    </AssignDialog>
  );
}

export function ContestDialog(dialog: DialogProps) {
  const [title, setTitle] = useState(t("teach.parts.lock_contest"));
  const [locks, setLocks] = useState("100");
  const config = { title, game: { case: "lock", value: {} } } as const;
  return (
    <AssignDialog
      {...dialog}
      title={t("teach.parts.a_contest_of_programs")}
      action={t("teach.parts.start_the_contest")}
      request={{ source: { case: "contestLocks", value: Number(locks) }, config }}
    >
      <TextField label={t("teach.parts.name")} dir="auto" value={title} onValue={setTitle} required />
      <CountField
        label={t("teach.parts.locks")}
        help={t("teach.parts.100_to_1_000")}
        value={locks}
        onValue={setLocks}
      />
    </AssignDialog>
  );
}
