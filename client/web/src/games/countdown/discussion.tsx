// A round's answers for a class to discuss: grouped by method, and then the computer's.
import type { CountdownAnswer, CountdownReveal } from "../../generated/parlour/v1/countdown_pb";
import { isolated, t } from "../../ui/messages";
import type { RevealProps } from "../game_ui";
import { WaysBoard, type Way } from "../parts/ways_board";
import { describeDistance } from "./wording";
import { stepsOf } from "./working";

type Group = [CountdownAnswer, ...CountdownAnswer[]];

/** The closest first, and among those the commonest. */
function byMethod(answers: CountdownAnswer[]): Group[] {
  const groups = new Map<string, Group>();
  for (const answer of answers.filter(({ method }) => method)) {
    const key = `${answer.value} ${answer.method}`;
    const group = groups.get(key);
    groups.set(key, group ? [...group, answer] : [answer]);
  }
  return [...groups.values()].sort(
    (one, other) => one[0].distance - other[0].distance || other.length - one.length,
  );
}

function waysOf({ answers, best, otherWays }: CountdownReveal): Way[] {
  const ways = byMethod(answers).map((group, index): Way => {
    const { expression, distance } = group[0];
    return {
      title: t("games.countdown.way_number_players", {
        number: index + 1,
        count: group.length,
      }),
      note:
        distance === 0
          ? t("games.countdown.starts_step", { step: stepsOf(expression)[0] })
          : describeDistance(distance),
      players: group.map(({ player }) => player),
      steps: () => stepsOf(expression).map(isolated),
    };
  });
  const unfound = otherWays.filter(({ method }) => !answers.some((answer) => answer.method === method));
  const computers = [
    { title: t("games.countdown.the_computers_way"), solution: best },
    ...(answers.length > 0
      ? [{ title: t("games.countdown.a_way_nobody_found"), solution: unfound[0] }]
      : unfound.map((solution, index) => ({
          title: t("games.countdown.way_number", { number: index + 2 }),
          solution,
        }))),
  ];
  for (const { title, solution } of computers) {
    if (solution)
      ways.push({ title, note: "", players: [], steps: () => stepsOf(solution.expression).map(isolated) });
  }
  return ways;
}

/** With several levels, it takes the puzzle that has the most answers. */
export function Discussion({ result }: RevealProps) {
  if (result.reveal.case !== "countdown") return null;
  const whole = result.reveal.value;
  const puzzle = whole.otherLevels.reduce(
    (most, other) => (other.answers.length > most.answers.length ? other : most),
    whole,
  );
  return (
    <WaysBoard ways={waysOf(puzzle)}>
      {t("games.countdown.make_target_from_tiles", { target: puzzle.target, tiles: puzzle.tiles.join(", ") })}
    </WaysBoard>
  );
}
