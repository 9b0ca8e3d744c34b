// Lists of assignments, for the groups that a player runs or belongs to.
import { Bot, NotebookPen } from "lucide-preact";
import type { Login } from "../../api/logins";
import { teaching } from "../../api/teaching";
import type { Group } from "../../generated/parlour/v1/group_service_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import type { Assignment } from "../../generated/parlour/v1/teaching_service_pb";
import { CardList } from "../../ui/card_list";
import { usePoll } from "../../ui/hooks/use_poll";
import { LinkRow } from "../../ui/link_row";
import { isolated, t } from "../../ui/messages";
import { GROUP_REFRESH_MS, useGroups } from "../groups/use_groups";
import { describeDue, isOverdue } from "./due";

const MOST_LISTED = 200;
/** An organiser's list of what is due keeps an assignment for a week afterwards, to be looked at. */
const KEPT_AFTER_DUE_MS = 7 * 86_400_000;

interface Listed {
  assignment: Assignment;
  group: Group;
}

export function useAssignments({ token }: Login, groups: Group[]): Listed[] {
  const load = async (group: Group) => {
    const { assignments } = await teaching(token).listAssignments({ group: group.id, pageSize: MOST_LISTED });
    return assignments.map((assignment) => ({ assignment, group }));
  };
  const ids = groups.map(({ id }) => id).join();
  return usePoll(() => Promise.all(groups.map(load)), GROUP_REFRESH_MS, [token, ids]).value?.flat() ?? [];
}

function AssignmentRow({ assignment, group }: Listed) {
  const { id, config, finished, expected, closed, bestStrategy } = assignment;
  const runs = group.role === GroupRole.ORGANISER;
  const progress = runs
    ? t("shared.homework.finished_of_expected_have", { finished, expected })
    : t("shared.homework.finished_of_expected_done", {
        finished,
        expected,
      });
  return (
    <LinkRow
      href={`/homework/${id}`}
      Icon={bestStrategy ? Bot : NotebookPen}
      title={config?.title ?? ""}
      text={[runs && isolated(group.name), describeDue(assignment), progress].filter(Boolean).join(" · ")}
      flag={
        !runs && !closed && finished < expected && isOverdue(assignment)
          ? t("shared.homework.late")
          : undefined
      }
    />
  );
}

function isCurrent({ assignment, group }: Listed): boolean {
  const { closed, finished, expected, dueUnixTimeMs } = assignment;
  const recent = Number(dueUnixTimeMs) + KEPT_AFTER_DUE_MS > Date.now();
  return !closed && (recent || (group.role !== GroupRole.ORGANISER && finished < expected));
}

interface ListProps {
  title: string;
  login: Login;
  groups: Group[];
  /** Lists them all, latest first, and not only those that are current, by due time. */
  all?: boolean;
}

export function Assignments({ title, login, groups, all }: ListProps) {
  const listed = useAssignments(login, groups);
  const shown = all
    ? listed
    : listed
        .filter(isCurrent)
        .sort((one, other) => Number(one.assignment.dueUnixTimeMs - other.assignment.dueUnixTimeMs));
  return (
    <CardList title={title}>
      {shown.map((one) => (
        <AssignmentRow key={one.assignment.id} {...one} />
      ))}
    </CardList>
  );
}

export function YourHomework({ login }: { login: Login }) {
  return (
    <Assignments
      title={t("shared.homework.your_homework")}
      login={login}
      groups={useGroups(login).value?.groups ?? []}
    />
  );
}
