// The Countdown solver and answer checker. A link may give the puzzle: /solver?tiles=6+11+2&target=68.
import { useState } from "preact/hooks";
import type { Api } from "../../api/client";
import { gameById } from "../../games/catalogue";
import { describeDistance } from "../../games/countdown/wording";
import type { SolveCountdownResponse } from "../../generated/parlour/v1/puzzle_service_pb";
import { Game } from "../../generated/parlour/v1/room_pb";
import { WithReader } from "../../players/with_reader";
import { Button } from "../../ui/button";
import { route } from "../../ui/navigation";
import { ErrorNotice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { plural } from "../../ui/words";
import { Checker } from "./checker";
import { readPuzzle } from "./puzzle";
import { PuzzleFields, type TypedPuzzle } from "./puzzle_fields";
import "./solver.css";
import { useAnswer } from "./use_answer";

const TILE_BOXES = 6;

function puzzleInAddress(): TypedPuzzle {
  const query = route.peek().searchParams;
  const tiles = query.get("tiles")?.split(/[ ,]+/) ?? [];
  return {
    tiles: Array.from({ length: TILE_BOXES }, (_, index) => tiles[index] ?? ""),
    target: query.get("target") ?? "",
  };
}

export function SolverPage() {
  return (
    <Page
      title="Countdown solver"
      lead="Give up to six numbers and a target, and see the simplest way there."
      tone={gameById(Game.COUNTDOWN).tone}
    >
      <WithReader>{({ api }) => <Solver api={api} />}</WithReader>
    </Page>
  );
}

function Solver({ api }: { api: Api }) {
  const [puzzle, setPuzzle] = useState(puzzleInAddress);
  const solution = useAnswer(puzzle, () =>
    api.puzzles.solveCountdown(readPuzzle(puzzle.tiles, puzzle.target)),
  );
  return (
    <>
      <form class="card stack" onSubmit={solution.submit}>
        <PuzzleFields value={puzzle} onValue={setPuzzle} />
        <Button type="submit" variant="primary" size="large" busy={solution.busy}>
          Solve
        </Button>
        <ErrorNotice failure={solution.failure} />
        <div class="solver-outcome stack tight centre" role="status">
          {solution.value && <Solution solution={solution.value} />}
        </div>
      </form>
      <Checker api={api} puzzle={puzzle} />
    </>
  );
}

function Solution({ solution }: { solution: SolveCountdownResponse }) {
  const { distance, expression, value, steps, tilesUsed } = solution;
  return (
    <>
      <p class="row centre">
        <span class={distance ? "chip" : "chip good"}>{describeDistance(distance)}</span>
        <span class="chip">{plural(tilesUsed, "number")}</span>
      </p>
      <p class="solver-expression">
        {expression} = {value}
      </p>
      {distance !== 0 && <p class="muted">Nothing comes closer.</p>}
      <ol class="solver-steps">
        {steps.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
    </>
  );
}
