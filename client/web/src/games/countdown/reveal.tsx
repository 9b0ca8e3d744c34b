// The best solution of a finished round, and everyone's answers.
import type { CountdownAnswer, CountdownSolution } from "../../generated/parlour/v1/countdown_pb";
import type { RevealProps } from "../game_ui";
import { Results, type ResultRow } from "../parts/results";
import { Target, Tiles } from "./puzzle";
import { describeDistance } from "./wording";

export function Reveal(round: RevealProps) {
  if (round.result.reveal.case !== "countdown") return null;
  const { tiles, target, best, answers, unproven } = round.result.reveal.value;
  return (
    <div class="game-columns centred">
      <div class="stack tight">
        <Tiles tiles={tiles} />
        <div class="countdown-solved">
          <Target value={target} />
          {best && <Solution best={best} />}
        </div>
      </div>
      <Results round={round} rows={[...answers, ...unproven].map(resultOf)} />
    </div>
  );
}

function Solution({ best }: { best: CountdownSolution }) {
  return (
    <div class="countdown-solution">
      <p class="eyebrow">
        {best.distance === 0 ? "Best solution" : `Closest possible, ${describeDistance(best.distance)}`}
      </p>
      <ol>
        {(best.steps.length > 0 ? best.steps : [best.expression]).map((step, index) => (
          <li key={index} style={{ animationDelay: `${index * 150}ms` }}>
            {step}
          </li>
        ))}
      </ol>
    </div>
  );
}

function resultOf({ player, expression, value, distance, timeMs }: CountdownAnswer): ResultRow {
  if (!expression) return { player, succeeded: false, outcome: `Declared ${value}, with no working` };
  return {
    player,
    timeMs,
    succeeded: distance === 0,
    outcome: describeDistance(distance),
    note: distance === 0 ? expression : `${expression} = ${value}`,
  };
}
