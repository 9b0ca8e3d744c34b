// Fills the solver's boxes with a puzzle of a chosen level.
import { useState } from "preact/hooks";
import type { Puzzles } from "../../api/puzzles";
import { levels } from "../../games/countdown/settings";
import { Select } from "../../shared/options/option_field";
import { Button } from "../../ui/button";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import type { Puzzle } from "./puzzle";

export function Dealer({ puzzles, onPuzzle }: { puzzles: Puzzles; onPuzzle: (puzzle: Puzzle) => void }) {
  const [level, setLevel] = useState<number | undefined>(1);
  const { busy, failure, run } = useAction();
  async function deal() {
    const [puzzle] = (await puzzles.dealPuzzles({ level, count: 1 })).puzzles;
    if (puzzle) onPuzzle(puzzle);
  }
  return (
    <details class="disclosure">
      <summary>{t("tools.solver.deal_me_a_puzzle")}</summary>
      <div class="stack tight">
        <Select label={t("tools.solver.level")} choices={levels} value={level} onValue={setLevel} />
        <Button busy={busy} onClick={() => run(deal)}>
          {t("tools.solver.deal")}
        </Button>
        <ErrorNotice failure={failure} />
      </div>
    </details>
  );
}
