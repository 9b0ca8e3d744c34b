// The best solution of a finished round, and everyone's answers.
import type {
  CountdownAnswer,
  CountdownReveal,
  CountdownSolution,
} from "../../generated/parlour/v1/countdown_pb";
import { isolated, t } from "../../ui/messages";
import { AS_THIS_PLAYER } from "../../ui/navigation";
import { listNames } from "../../ui/words";
import type { RevealProps } from "../game_ui";
import { Results, type ResultRow } from "../parts/results";
import { Target, Tiles } from "./puzzle";
import { solverPath } from "./round";
import { describeDistance } from "./wording";

/** With several levels, the viewer's own puzzle comes first, and one that nobody played is left out. */
export function Reveal(round: RevealProps) {
  if (round.result.reveal.case !== "countdown") return null;
  const whole = round.result.reveal.value;
  const isOwn = ({ players }: CountdownReveal) => Number(players.some(({ id }) => id === round.me));
  const puzzles = [whole, ...whole.otherLevels]
    .filter(({ players }) => players.length > 0 || whole.otherLevels.length === 0)
    .sort((one, other) => isOwn(other) - isOwn(one));
  return (
    <>
      {puzzles.map((puzzle) => (
        <PuzzleReveal key={puzzle.level} round={round} puzzle={puzzle} />
      ))}
    </>
  );
}

function PuzzleReveal({ round, puzzle }: { round: RevealProps; puzzle: CountdownReveal }) {
  const { tiles, target, best, answers, unproven, players } = puzzle;
  return (
    <div class="game-columns centred">
      <div class="stack tight">
        {players.length > 0 && (
          <p class="eyebrow centre">
            {t("games.countdown.for_names", { names: listNames(players.map(({ name }) => name)) })}
          </p>
        )}
        <Tiles tiles={tiles} />
        <div class="countdown-solved">
          <Target value={target} />
          {best && <Solution best={best} />}
        </div>
        {!round.brief && <OtherWays puzzle={puzzle} />}
      </div>
      <Results round={round} rows={[...answers, ...unproven].map((answer) => resultOf(answer, puzzle))} />
    </div>
  );
}

/** The solver opens in a new tab, so that the player stays in the room. */
function OtherWays({ puzzle }: { puzzle: CountdownReveal }) {
  return (
    <ul class="row centre countdown-steps" aria-label={t("games.countdown.other_ways")}>
      {puzzle.otherWays.map(({ expression }) => (
        <li key={expression} class="chip">
          {t("games.countdown.or_expression", { expression })}
        </li>
      ))}
      <li>
        <a class="button quiet small" href={solverPath(puzzle)} {...AS_THIS_PLAYER}>
          {t("games.countdown.see_every_way")}
        </a>
      </li>
    </ul>
  );
}

function Solution({ best }: { best: CountdownSolution }) {
  return (
    <div class="countdown-solution">
      <p class="eyebrow">
        {best.distance === 0
          ? t("games.countdown.best_solution")
          : t("games.countdown.closest_possible_distance_away", { distance: best.distance })}
      </p>
      <ol>
        {(best.steps.length > 0 ? best.steps : [best.expression]).map((step, index) => (
          <li key={index} dir="ltr" style={{ animationDelay: `${index * 150}ms` }}>
            {step}
          </li>
        ))}
      </ol>
    </div>
  );
}

function remarkOn(answer: CountdownAnswer, { best, answers }: CountdownReveal): string | undefined {
  if (answer.finish.length > 0) {
    const steps = answer.finish.reduce((earlier, step) =>
      t("games.countdown.earlier_then_step", { earlier, step }),
    );
    return t("games.countdown.from_number_steps", { number: answer.finishFrom, steps });
  }
  if (!answer.method) return undefined;
  if (answer.method === best?.method) return t("games.countdown.the_easiest_way");
  const first = answers.find(({ method }) => method === answer.method);
  return first === answer ? undefined : t("games.countdown.the_same_way_as", { name: first?.player?.name });
}

function resultOf(answer: CountdownAnswer, puzzle: CountdownReveal): ResultRow {
  const { player, expression, value, distance, timeMs } = answer;
  if (!expression)
    return { player, succeeded: false, outcome: t("games.countdown.declared_value_with_no", { value }) };
  return {
    player,
    timeMs,
    succeeded: distance === 0,
    remark: remarkOn(answer, puzzle),
    outcome: describeDistance(distance),
    note: isolated(distance === 0 ? expression : `${expression} = ${value}`),
  };
}
