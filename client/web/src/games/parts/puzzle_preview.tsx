// Shows the puzzles that were read from a list, so that the host can agree to them.
import { useState } from "preact/hooks";
import { refused } from "../../api/failure";
import type { ReadPuzzlesResponse_Line as Line } from "../../generated/parlour/v1/puzzle_service_pb";
import { Button } from "../../ui/button";
import { Toggle } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { isolated, t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import type { OwnPuzzle } from "../game_ui";

interface PuzzlePreviewProps {
  lines: Line[];
  onAgree: (puzzles: OwnPuzzle[]) => unknown;
  onBack: () => void;
}

function labelOf({ puzzle, combination }: Line): string | undefined {
  if (puzzle)
    return t("games.parts.target_from_tiles", { target: puzzle.target, tiles: puzzle.tiles.join(" ") });
  return combination && isolated(combination.digits.join(" "));
}

export function PuzzlePreview({ lines, onAgree, onBack }: PuzzlePreviewProps) {
  const [unticked, setUnticked] = useState<number[]>([]);
  const { busy, failure, run } = useAction();
  const chosen = lines
    .filter(({ line }) => !unticked.includes(line))
    .flatMap(({ puzzle, combination }) => puzzle ?? combination ?? []);
  return (
    <>
      {lines.map((read) => {
        const { line, text, problem, distance } = read;
        const label = labelOf(read);
        return label ? (
          <Toggle
            key={line}
            label={label}
            help={distance > 0 ? t("games.parts.cannot_be_solved_the", { distance }) : undefined}
            value={!unticked.includes(line)}
            onValue={(on) =>
              setUnticked(on ? unticked.filter((other) => other !== line) : [...unticked, line])
            }
          />
        ) : (
          <p key={line} class="notice bad">
            {t("games.parts.line_line_text_is", { line, text })} {problem && refused(problem).message}
          </p>
        );
      })}
      <ErrorNotice failure={failure} />
      <div class="button-grid">
        <Button onClick={onBack}>{t("games.parts.back")}</Button>
        <Button
          variant="primary"
          disabled={chosen.length === 0}
          busy={busy}
          onClick={() => run(async () => await onAgree(chosen))}
        >
          {t("games.parts.use_puzzles", { count: chosen.length })}
        </Button>
      </div>
    </>
  );
}
