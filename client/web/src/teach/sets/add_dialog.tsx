// Adds puzzles to a set, or replaces one. They are generated, or typed, pasted or uploaded.
import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { puzzles as puzzleService } from "../../api/puzzles";
import { gameOf } from "../../games/catalogue";
import { SETTINGS } from "../../games/catalogue_settings";
import type { OwnPuzzle } from "../../games/game_ui";
import { PuzzleForm } from "../../games/parts/puzzle_form";
import type { SetPuzzle } from "../../generated/parlour/v1/teaching_service_pb";
import { Select } from "../../shared/options/option_field";
import { Button } from "../../ui/button";
import { CountField } from "../../ui/count_field";
import { Dialog } from "../../ui/dialogs/dialog";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { splice, type OpenSet } from "./open_set";

const USUAL_LEVEL = 4;

interface AddDialogProps extends OpenSet {
  replaced?: SetPuzzle;
  onClose: () => void;
}

export function AddDialog({ replaced, onClose, ...open }: AddDialogProps) {
  const { config, puzzles, parts, login } = open;
  const { levels } = SETTINGS[gameOf(config).name];
  const service = puzzleService(login.token);
  const [level = USUAL_LEVEL, setLevel] = useState(
    (replaced ?? puzzles[puzzles.length - 1])?.level || undefined,
  );
  const [count, setCount] = useState(replaced ? "1" : "5");
  const { busy, failure, run } = useAction();
  const add = (added: OwnPuzzle[]) =>
    splice(open, replaced ? replaced.number - 1 : puzzles.length, replaced ? 1 : 0, added).then(onClose);
  return (
    <Dialog
      title={
        replaced
          ? t("teach.sets.replace_puzzle_number", { number: replaced.number })
          : t("teach.sets.add_puzzles")
      }
      onClose={onClose}
    >
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) run(() => parts.deal(service, config, level, Number(count)).then(add));
        }}
      >
        {levels && <Select label={t("teach.sets.level")} choices={levels} value={level} onValue={setLevel} />}
        {!replaced && <CountField label={t("teach.sets.how_many")} value={count} onValue={setCount} />}
        <ErrorNotice failure={failure} />
        <Button type="submit" variant="primary" busy={busy}>
          <Dices /> {t("teach.sets.generate")}
        </Button>
      </form>
      <h3>{t("teach.sets.or_give_your_own")}</h3>
      <PuzzleForm puzzles={service} config={config} format={parts.format} onPuzzles={add} />
    </Dialog>
  );
}
