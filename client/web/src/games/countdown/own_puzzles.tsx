// Lets a host paste or upload their own puzzles.
import { ListPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { WithReader } from "../../players/with_reader";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { t } from "../../ui/messages";
import type { ExtraOptionsProps, OwnPuzzle, PuzzleFormat } from "../game_ui";
import { setOwnPuzzles } from "../parts/own_puzzles";
import { PuzzleForm } from "../parts/puzzle_form";

export const format: PuzzleFormat = {
  example: "25 50 75 100 3 6 = 952\n4 5 6 = 26",
  help: t("games.countdown.one_on_each_line"),
};

export function OwnPuzzles({ config, onEdit }: ExtraOptionsProps) {
  const [open, setOpen] = useState(false);
  const use = (puzzles: OwnPuzzle[]) => onEdit((edited) => setOwnPuzzles(edited, puzzles));
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <ListPlus /> {t("games.countdown.use_my_own_puzzles")}
      </Button>
      {open && (
        <Dialog title={t("games.countdown.your_own_puzzles")} onClose={() => setOpen(false)}>
          <WithReader>
            {({ puzzles }) => (
              <PuzzleForm puzzles={puzzles} config={config} format={format} onPuzzles={use} />
            )}
          </WithReader>
        </Dialog>
      )}
    </>
  );
}
