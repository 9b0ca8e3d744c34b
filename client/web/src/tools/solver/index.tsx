// The Countdown solver and answer checker. A link may give the puzzle: /solver?tiles=6+11+2&target=68.
import { useEffect, useState } from "preact/hooks";
import type { Puzzles } from "../../api/puzzles";
import { gameById } from "../../games/catalogue";
import { solverPath } from "../../games/countdown/round";
import { describeDistance } from "../../games/countdown/wording";
import type { SolveCountdownResponse } from "../../generated/parlour/v1/puzzle_service_pb";
import { Game } from "../../generated/parlour/v1/room_pb";
import { WithReader } from "../../players/with_reader";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { navigate, route } from "../../ui/navigation";
import { ErrorNotice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { Checker } from "./checker";
import { Dealer } from "./dealer";
import { readPuzzle } from "./puzzle";
import { PuzzleFields, type TypedPuzzle } from "./puzzle_fields";
import "./solver.css";
import { useAnswer } from "./use_answer";

const TILE_BOXES = 6;
const MOST_WAYS = 100;

function inBoxes(tiles: readonly (string | number)[], target: string | number): TypedPuzzle {
  return {
    tiles: Array.from({ length: TILE_BOXES }, (_, index) => String(tiles[index] ?? "")),
    target: String(target),
  };
}

function puzzleInAddress(): TypedPuzzle {
  const query = route.peek().searchParams;
  return inBoxes(query.get("tiles")?.split(/[ ,]+/) ?? [], query.get("target") ?? "");
}

export function SolverPage() {
  return (
    <Page
      title={t("tools.solver.countdown_solver")}
      lead={t("tools.solver.give_up_to_six")}
      tone={gameById(Game.COUNTDOWN).tone}
    >
      <WithReader>{({ puzzles }) => <Solver puzzles={puzzles} />}</WithReader>
    </Page>
  );
}

function Solver({ puzzles }: { puzzles: Puzzles }) {
  const [puzzle, setPuzzle] = useState(puzzleInAddress);
  const solution = useAnswer(puzzle, async () => {
    const read = readPuzzle(puzzle.tiles, puzzle.target);
    navigate(solverPath(read), { replace: true });
    return puzzles.solveCountdown({ ...read, mostWays: MOST_WAYS });
  });
  useEffect(() => {
    if (puzzle.tiles[0] && puzzle.target) solution.run();
  }, []);
  return (
    <>
      <form class="card stack" onSubmit={solution.submit}>
        <PuzzleFields value={puzzle} onValue={setPuzzle} />
        <Button type="submit" variant="primary" size="large" busy={solution.busy}>
          {t("tools.solver.solve")}
        </Button>
        <ErrorNotice failure={solution.failure} />
        <div class="solver-outcome stack tight centre" role="status">
          {solution.value && <Solution solution={solution.value} />}
        </div>
        {solution.value && <Ways solution={solution.value} />}
        <Dealer puzzles={puzzles} onPuzzle={({ tiles, target }) => setPuzzle(inBoxes(tiles, target))} />
      </form>
      <Checker puzzles={puzzles} puzzle={puzzle} />
    </>
  );
}

function Ways({ solution: { ways, wayCount } }: { solution: SolveCountdownResponse }) {
  if (wayCount === 1) return <p class="muted centre">{t("tools.solver.that_is_the_only")}</p>;
  return (
    <section class="stack tight">
      <h2>
        {ways.length < wayCount
          ? t("tools.solver.different_ways_easiest_first", { count: wayCount, shown: ways.length })
          : t("tools.solver.different_ways_easiest_first_2", {
              count: wayCount,
            })}
      </h2>
      <ol class="solver-ways" dir="ltr" aria-label={t("tools.solver.ways")}>
        {ways.map(({ expression, method }) => (
          <li key={method}>{expression}</li>
        ))}
      </ol>
    </section>
  );
}

function Solution({ solution }: { solution: SolveCountdownResponse }) {
  const { distance, expression, value, steps, tilesUsed } = solution;
  return (
    <>
      <p class="row centre">
        <span class={distance ? "chip" : "chip good"}>{describeDistance(distance)}</span>
        <span class="chip">{t("tools.solver.numbers", { count: tilesUsed })}</span>
      </p>
      <p class="solver-expression" dir="ltr">
        {expression} = {value}
      </p>
      {distance !== 0 && <p class="muted">{t("tools.solver.nothing_comes_closer")}</p>}
      <ol class="solver-steps" dir="ltr">
        {steps.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
    </>
  );
}
