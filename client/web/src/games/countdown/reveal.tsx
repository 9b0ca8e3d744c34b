// The best solution of a finished round, and everyone's answers.
import type { CountdownAnswer, CountdownSolution } from "../../generated/parlour/v1/countdown_pb";
import { Avatar } from "../../ui/avatar";
import { plural } from "../../ui/words";
import type { RevealProps } from "../game_ui";
import { Target, Tiles } from "./puzzle";
import { describeDistance } from "./wording";

export function Reveal({ result }: RevealProps) {
  if (result.reveal.case !== "countdown") return null;
  const { tiles, target, best, answers, unproven } = result.reveal.value;
  const all = [...answers, ...unproven];
  return (
    <div class="game-columns countdown-reveal">
      <div class="stack tight">
        <Target value={target} />
        <Tiles tiles={tiles} />
      </div>
      {best && <Solution best={best} />}
      {all.length > 0 ? (
        <ul class="game-results" aria-label="Answers">
          {all.map((answer) => (
            <Answer key={answer.player?.id} answer={answer} />
          ))}
        </ul>
      ) : (
        <p class="centre muted">Nobody answered.</p>
      )}
    </div>
  );
}

function Solution({ best }: { best: CountdownSolution }) {
  return (
    <div class="countdown-solution">
      <p class="eyebrow">
        {best.distance === 0
          ? `Best solution, ${plural(best.tilesUsed, "tile")}`
          : `Closest possible, ${describeDistance(best.distance)}`}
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

function Answer({ answer: { player, expression, value, distance } }: { answer: CountdownAnswer }) {
  return (
    <li class="row nowrap">
      <Avatar player={player} />
      <div class="grow">
        <p class="truncate">
          <b>{player?.name}</b>
        </p>
        <p class="muted">{expression ? `${expression} = ${value}` : `Declared ${value}`}</p>
      </div>
      {expression ? (
        <span class={`chip ${distance === 0 ? "good" : ""}`}>{describeDistance(distance)}</span>
      ) : (
        <span class="chip bad">No working</span>
      )}
    </li>
  );
}
