// One puzzle of homework on the board, with the class's ways.
import { gameOf } from "../../games/catalogue";
import { LESSONS } from "../../games/catalogue_lessons";
import { navigate } from "../../ui/navigation";
import { BoardFrame } from "../parts/board_frame";
import type { OpenAssignment } from "./open_assignment";

export function Discuss({ assignment, config, answers, discuss }: OpenAssignment & { discuss: number }) {
  const Discussion = LESSONS[gameOf(config).name]?.Discussion;
  return (
    <BoardFrame
      config={config}
      number={discuss}
      count={assignment.puzzles}
      onNumber={(number) => navigate(`/homework/${assignment.id}/${number}`, { replace: true })}
    >
      <div class="screen-column screen-panel grow">
        {Discussion && answers && <Discussion result={answers} config={config} events={[]} />}
      </div>
    </BoardFrame>
  );
}
