// Chooses what a player sees during a round of Countdown.
import { CountdownTask } from "../../generated/parlour/v1/countdown_pb";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { rich, t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import type { StageProps } from "../game_ui";
import { Celebration } from "../parts/celebration";
import { entryOf } from "../parts/players";
import { PublicStage } from "./public_stage";
import { countdownMove, viewOf } from "./round";
import { Solve } from "./solve";

const LARGE_COUNTS = [0, 1, 2, 3, 4];

export function Stage(stage: StageProps) {
  const { task, declaring, declared, answer, contestants } = viewOf(stage.room);
  // Someone who has declared may prepare their working while the others think.
  const preparing = declaring && declared !== undefined && !entryOf(contestants, stage.me)?.passed;
  if (task === CountdownTask.ANSWER || task === CountdownTask.DECLARE || preparing)
    return <Solve {...stage} />;
  return (
    <div class="stack">
      <PublicStage room={stage.room} />
      {task === CountdownTask.PICK && <Pick {...stage} />}
      {answer?.distance === 0 && (
        <Celebration>
          {t("games.countdown.you_did_it_working", { working: `${answer.expression} = ${answer.value}` })}
        </Celebration>
      )}
      {answer && answer.distance > 0 && (
        <p class="notice good centre" role="status">
          {t("games.countdown.your_answer_working_distance", {
            working: `${answer.expression} = ${answer.value}`,
            distance: answer.distance,
          })}
        </p>
      )}
    </div>
  );
}

function Pick({ move }: StageProps) {
  const action = useAction();
  return (
    <div class="game-controls">
      <p class="centre muted">{t("games.countdown.the_large_numbers_are")}</p>
      <div class="game-actions countdown-pick">
        {LARGE_COUNTS.map((value) => (
          <Button
            key={value}
            variant="primary"
            class="grow"
            busy={action.busy}
            onClick={() => action.run(() => move(countdownMove({ case: "pickLarge", value })))}
          >
            {rich("games.countdown.count_large", {
              count: value,
              b: (inner) => <b>{inner}</b>,
              small: (inner) => <span>{inner}</span>,
            })}
          </Button>
        ))}
      </div>
      <ErrorNotice failure={action.failure} />
    </div>
  );
}
