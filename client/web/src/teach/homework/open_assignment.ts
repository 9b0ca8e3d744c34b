// An assignment as its pages are given it, and its marks in words.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Login } from "../../api/logins";
import { SETS } from "../../games/catalogue_sets";
import type { Mark } from "../../generated/parlour/v1/rating_service_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import type {
  Assignment,
  GetAssignmentResponse,
  UpdateAssignmentRequestSchema,
} from "../../generated/parlour/v1/teaching_service_pb";
import { isolated, t } from "../../ui/messages";
import { duration } from "../../ui/words";

type Change = MessageInitShape<typeof UpdateAssignmentRequestSchema>["change"];

export interface OpenAssignment extends Pick<GetAssignmentResponse, "rows" | "puzzles" | "answers"> {
  assignment: Assignment;
  config: RoomConfig;
  login: Login;
  /** Returns once the page shows the change. */
  update: (change: Change, member?: string) => Promise<void>;
}

/** Short enough for a cell of the grid. */
export function outcomeOf({ solved, answered, distance, attempts }: Mark): string {
  if (solved)
    return attempts === undefined
      ? t("teach.homework.solved")
      : t("teach.homework.tries", { count: attempts });
  if (distance !== undefined) return t("teach.homework.distance_away", { distance });
  return answered ? t("teach.homework.shut") : t("teach.homework.passed");
}

export function wordsOf(mark: Mark): Pick<Mark, "puzzle" | "answer"> {
  return (mark.detail.case && SETS[mark.detail.case]?.wordMark?.(mark)) ?? mark;
}

export function detailsOf(mark: Mark): string {
  const { timeMs, hints, points, late } = mark;
  const { answer } = wordsOf(mark);
  const time = timeMs !== undefined && duration(timeMs / 1000);
  return [
    answer && isolated(answer),
    time,
    hints > 0 && t("teach.homework.hints", { count: hints }),
    t("teach.homework.points", { count: points }),
    late && t("teach.homework.late_2"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function inOrder(marks: Mark[]): Mark[] {
  return [...marks].sort((one, other) => one.round - other.round);
}
