// Countdown's events in words.
import type {
  CountdownAnswer,
  CountdownEvent,
  CountdownEvent_Dealt,
  CountdownEvent_WorkingBegan,
  CountdownReveal,
  CountdownSolution,
} from "../../../generated/parlour/v1/countdown_pb";
import { isolated, t } from "../../../ui/messages";
import { sentences } from "./sentences";

function written({ expression, value, distance }: CountdownAnswer | CountdownSolution): string {
  const sum = `${expression} = ${value}`;
  return distance ? t("{sum} ({distance} away)", { sum, distance }) : sum;
}

function narrateDeal({ target, tiles, repeat, otherLevels }: CountdownEvent_Dealt): string {
  return sentences(
    t("Make {target} from {tiles}.", { target, tiles: tiles.join(" ") }),
    repeat && t("You missed this one before."),
    ...otherLevels.map((other) =>
      t("At level {level}, make {target} from {tiles}.", {
        level: other.level,
        target: other.target,
        tiles: other.tiles.join(" "),
      }),
    ),
  );
}

function narrateDeclarations(began: CountdownEvent_WorkingBegan): string {
  const declarations = began.declarations
    .map(({ player, declaration = 0 }) => `${isolated(player?.name ?? "")} ${declaration}`)
    .join(", ");
  return sentences(
    t("Declaring is over. Those who declared now give their working."),
    declarations && t("Declared: {declarations}.", { declarations }),
  );
}

export function narrateCountdown({ kind }: CountdownEvent, name: string | undefined): string | undefined {
  switch (kind.case) {
    case "dealt":
      return narrateDeal(kind.value);
    case "answered":
      return kind.value.answer
        ? t("{name} answered {sum}.", { name, sum: written(kind.value.answer) })
        : t("{name} has sealed an answer.", { name });
    case "picking":
      return t("{name} is picking the numbers.", { name });
    case "declared":
      return kind.value.value === undefined
        ? t("{name} has declared.", { name })
        : t("{name} declared {number}.", { name, number: kind.value.value });
    case "workingBegan":
      return narrateDeclarations(kind.value);
    case "worked":
      return t("{name} gave a line of working.", { name });
    case "hinted":
      return kind.value.step
        ? t("Your hint: start with {step}.", { step: kind.value.step })
        : t("{name} took a hint.", { name });
    case "passed":
      return kind.value.outOfTime ? t("{name} is out of time.", { name }) : t("{name} passed.", { name });
  }
}

function narrateAnswers({ answers: [closest], best }: CountdownReveal): string {
  return sentences(
    closest ? t("The closest answer was {sum}.", { sum: written(closest) }) : t("Nobody gave an answer."),
    best &&
      best.expression !== closest?.expression &&
      t("The solver's best answer is {sum}.", { sum: written(best) }),
  );
}

export function narrateCountdownReveal(reveal: CountdownReveal): string {
  return sentences(
    (reveal.otherLevels.length === 0 || reveal.players.length > 0) && narrateAnswers(reveal),
    ...reveal.otherLevels.map((other) =>
      t("Level {level}: {outcome}", { level: other.level, outcome: narrateAnswers(other) }),
    ),
  );
}
