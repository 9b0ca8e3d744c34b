// An assignment's due time in words.
import type { Assignment } from "../../generated/parlour/v1/teaching_service_pb";
import { t } from "../../ui/messages";
import { formatDate } from "../../ui/words";

export function formatDue(unixTimeMs: bigint): string {
  const parts = {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  } as const;
  return formatDate(new Date(Number(unixTimeMs)), parts);
}

export function isOverdue({ dueUnixTimeMs }: Assignment): boolean {
  return dueUnixTimeMs < Date.now();
}

export function describeDue(assignment: Assignment): string {
  if (assignment.closed) return t("shared.homework.closed");
  const date = formatDue(assignment.dueUnixTimeMs);
  return isOverdue(assignment)
    ? t("shared.homework.was_due_date", { date })
    : t("shared.homework.due_date", { date });
}
