// A set's puzzles with their levels and solutions, and the buttons that move, replace and remove each.
import { ArrowDown, ArrowUp, RefreshCw, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { ownPuzzles } from "../../games/parts/own_puzzles";
import type { SetPuzzle } from "../../generated/parlour/v1/teaching_service_pb";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { useCommand } from "../../ui/hooks/use_command";
import { isolated, t } from "../../ui/messages";
import { AddDialog } from "./add_dialog";
import { splice, type OpenSet } from "./open_set";

export function PuzzleList(open: OpenSet) {
  const { config, puzzles, parts } = open;
  const { busy, run } = useCommand();
  const [replaced, setReplaced] = useState<SetPuzzle>();
  const [removed, setRemoved] = useState<SetPuzzle>();
  const swapWithNext = (index: number) =>
    run(() =>
      splice(
        open,
        index,
        2,
        ownPuzzles(config)
          .slice(index, index + 2)
          .reverse(),
      ),
    );
  const buttonsOf = (puzzle: SetPuzzle, index: number) => [
    {
      title: t("teach.sets.move_up"),
      label: t("teach.sets.move_up_puzzle_number", { number: puzzle.number }),
      Icon: ArrowUp,
      disabled: index === 0,
      press: () => swapWithNext(index - 1),
    },
    {
      title: t("teach.sets.move_down"),
      label: t("teach.sets.move_down_puzzle_number", { number: puzzle.number }),
      Icon: ArrowDown,
      disabled: index === puzzles.length - 1,
      press: () => swapWithNext(index),
    },
    {
      title: t("teach.sets.replace"),
      label: t("teach.sets.replace_puzzle_number", { number: puzzle.number }),
      Icon: RefreshCw,
      press: () => setReplaced(puzzle),
    },
    {
      title: t("teach.sets.remove"),
      label: t("teach.sets.remove_puzzle_number", { number: puzzle.number }),
      Icon: Trash2,
      press: () => setRemoved(puzzle),
    },
  ];
  return (
    <>
      <ol class="card link-list" aria-label={t("teach.sets.puzzles")}>
        {puzzles.map((puzzle, index) => (
          <li key={index} class="group-entry row">
            <div class="grow set-puzzle">
              <p>
                <span class="muted">{puzzle.number}.</span> <b dir="ltr">{puzzle.text}</b>{" "}
                <span class="chip">{parts.hardness({ puzzle, config })}</span>
              </p>
              <parts.Solutions puzzle={puzzle} config={config} />
            </div>
            <div class="row nowrap">
              {buttonsOf(puzzle, index).map(({ title, label, Icon, disabled, press }) => (
                <Button
                  key={title}
                  variant="quiet"
                  size="icon"
                  title={title}
                  aria-label={label}
                  disabled={disabled}
                  onClick={() => !busy && press()}
                >
                  <Icon />
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ol>
      {replaced && <AddDialog {...open} replaced={replaced} onClose={() => setReplaced(undefined)} />}
      {removed && (
        <ConfirmDialog
          title={t("teach.sets.remove_puzzle_number_2", { number: removed.number })}
          text={isolated(removed.text)}
          action={t("teach.sets.remove")}
          onConfirm={() => splice(open, removed.number - 1, 1)}
          onClose={() => setRemoved(undefined)}
        />
      )}
    </>
  );
}
