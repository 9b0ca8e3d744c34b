// Checks somebody's working, and marks the place of any fault.
import { useState } from "preact/hooks";
import { refused } from "../../api/failure";
import type { Puzzles } from "../../api/puzzles";
import { describeDistance } from "../../games/countdown/wording";
import { CountdownRules } from "../../generated/parlour/v1/countdown_pb";
import type { CheckAnswerResponse } from "../../generated/parlour/v1/puzzle_service_pb";
import { Button } from "../../ui/button";
import { TextField, Toggle } from "../../ui/fields";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { readPuzzle } from "./puzzle";
import type { TypedPuzzle } from "./puzzle_fields";
import { useAnswer } from "./use_answer";

// A sum that is split over two lines reads out of order in a right-to-left sentence.
const unbroken = (sum: string) => sum.replaceAll(" ", "\u00a0");

export function Checker({ puzzles, puzzle }: { puzzles: Puzzles; puzzle: TypedPuzzle }) {
  const [answer, setAnswer] = useState("");
  const [tv, setTv] = useState(false);
  const verdict = useAnswer([puzzle, answer, tv], () =>
    puzzles.checkAnswer({
      ...readPuzzle(puzzle.tiles, puzzle.target),
      answer,
      rules: tv ? CountdownRules.TV : undefined,
    }),
  );
  return (
    <form class="card stack" onSubmit={verdict.submit}>
      <h2>{t("tools.solver.check_an_answer")}</h2>
      <TextField
        label={t("tools.solver.your_working")}
        help={t("tools.solver.such_as_sum_or", {
          sum: unbroken("6 x 11 + 2"),
          steps: unbroken("6 x 11 = 66; 66 + 2"),
        })}
        dir="ltr"
        autocapitalize="off"
        spellcheck={false}
        required
        value={answer}
        onValue={setAnswer}
      />
      <Toggle
        label={t("tools.solver.television_rules")}
        help={t("tools.solver.every_step_must_be")}
        value={tv}
        onValue={setTv}
      />
      <Button type="submit" busy={verdict.busy}>
        {t("tools.solver.check")}
      </Button>
      <ErrorNotice failure={verdict.failure} />
      <div class="solver-outcome stack tight" role="status">
        {verdict.value && <Verdict answer={answer} verdict={verdict.value} />}
      </div>
    </form>
  );
}

function Verdict({ answer, verdict }: { answer: string; verdict: CheckAnswerResponse }) {
  if (verdict.valid) {
    return (
      <p class="notice good">
        {t("tools.solver.valid_sum", { sum: `${verdict.expression} = ${verdict.value}` })}{" "}
        {describeDistance(verdict.distance)}.
      </p>
    );
  }
  // The server counts Unicode characters, which a string's indexes do not.
  const part = (begin: number, end?: number) => [...answer].slice(begin, end).join("");
  return (
    <>
      <p class="solver-working" dir="ltr">
        {part(0, verdict.begin)}
        <mark>{part(verdict.begin, verdict.end) || " "}</mark>
        {part(verdict.end)}
      </p>
      <p class="notice bad">{refused(verdict).message}</p>
    </>
  );
}
