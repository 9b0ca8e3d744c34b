// Shows the puzzles that were read from a list, so that the host can agree to them.
import { useState } from "preact/hooks";
import type { CountdownPuzzle } from "../../generated/parlour/v1/countdown_pb";
import type { ReadPuzzlesResponse_Line as Line } from "../../generated/parlour/v1/puzzle_service_pb";
import { Button } from "../../ui/button";
import { Toggle } from "../../ui/fields";
import { plural } from "../../ui/words";

interface PuzzlePreviewProps {
  lines: Line[];
  onAgree: (puzzles: CountdownPuzzle[]) => void;
  onBack: () => void;
}

export function PuzzlePreview({ lines, onAgree, onBack }: PuzzlePreviewProps) {
  const [unticked, setUnticked] = useState<number[]>([]);
  const chosen = lines.flatMap(({ line, puzzle }) => (puzzle && !unticked.includes(line) ? [puzzle] : []));
  return (
    <>
      {lines.map(({ line, text, puzzle, problem, distance }) =>
        puzzle ? (
          <Toggle
            key={line}
            label={`${puzzle.target} from ${puzzle.tiles.join(" ")}`}
            help={distance > 0 ? `Cannot be solved. The best answer is ${distance} away.` : undefined}
            value={!unticked.includes(line)}
            onValue={(on) =>
              setUnticked(on ? unticked.filter((other) => other !== line) : [...unticked, line])
            }
          />
        ) : (
          <p key={line} class="notice bad">
            Line {line}, “{text}”, is left out. {problem}
          </p>
        ),
      )}
      <div class="button-grid">
        <Button onClick={onBack}>Back</Button>
        <Button variant="primary" disabled={chosen.length === 0} onClick={() => onAgree(chosen)}>
          Use {plural(chosen.length, "puzzle")}
        </Button>
      </div>
    </>
  );
}
