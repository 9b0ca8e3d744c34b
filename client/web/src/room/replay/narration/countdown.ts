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
  return distance ? t("room.replay.sum_distance_away", { sum, distance }) : sum;
}

function narrateDeal({ target, tiles, repeat, otherLevels }: CountdownEvent_Dealt): string {
  return sentences(
    t("room.replay.make_target_from_tiles", { target, tiles: tiles.join(" ") }),
    repeat && t("room.replay.you_missed_this_one"),
    ...otherLevels.map((other) =>
      t("room.replay.at_level_level_make", {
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
    t("room.replay.declaring_is_over_those"),
    declarations && t("room.replay.declared_declarations", { declarations }),
  );
}

export function narrateCountdown({ kind }: CountdownEvent, name: string | undefined): string | undefined {
  switch (kind.case) {
    case "dealt":
      return narrateDeal(kind.value);
    case "answered":
      return kind.value.answer
        ? t("room.replay.name_answered_sum", { name, sum: written(kind.value.answer) })
        : t("room.replay.name_has_sealed_an", { name });
    case "picking":
      return t("room.replay.name_is_picking_the", { name });
    case "declared":
      return kind.value.value === undefined
        ? t("room.replay.name_has_declared", { name })
        : t("room.replay.name_declared_number", { name, number: kind.value.value });
    case "workingBegan":
      return narrateDeclarations(kind.value);
    case "worked":
      return t("room.replay.name_gave_a_line", { name });
    case "hinted":
      return kind.value.step
        ? t("room.replay.your_hint_start_with", { step: kind.value.step })
        : t("room.replay.name_took_a_hint", { name });
    case "passed":
      return kind.value.outOfTime
        ? t("room.replay.name_is_out_of", { name })
        : t("room.replay.name_passed", { name });
  }
}

function narrateAnswers({ answers: [closest], best }: CountdownReveal): string {
  return sentences(
    closest
      ? t("room.replay.the_closest_answer_was", { sum: written(closest) })
      : t("room.replay.nobody_gave_an_answer"),
    best &&
      best.expression !== closest?.expression &&
      t("room.replay.the_solvers_best_answer", { sum: written(best) }),
  );
}

export function narrateCountdownReveal(reveal: CountdownReveal): string {
  return sentences(
    (reveal.otherLevels.length === 0 || reveal.players.length > 0) && narrateAnswers(reveal),
    ...reveal.otherLevels.map((other) =>
      t("room.replay.level_level_outcome", { level: other.level, outcome: narrateAnswers(other) }),
    ),
  );
}
