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
  help: t("One on each line: up to six numbers, and then the target. Nobody sees a puzzle before its round."),
};

export function OwnPuzzles({ config, onEdit }: ExtraOptionsProps) {
  const [open, setOpen] = useState(false);
  const use = (puzzles: OwnPuzzle[]) => onEdit((edited) => setOwnPuzzles(edited, puzzles));
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <ListPlus /> {t("Use my own puzzles")}
      </Button>
      {open && (
        <Dialog title={t("Your own puzzles")} onClose={() => setOpen(false)}>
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
