// Countdown's puzzles in a set: in its list, on the board and on paper.
import { create } from "@bufbuild/protobuf";
import { CountdownRevealSchema } from "../../generated/parlour/v1/countdown_pb";
import type { SetPuzzle } from "../../generated/parlour/v1/teaching_service_pb";
import { Fit } from "../../ui/fit";
import { rich, t } from "../../ui/messages";
import { AS_THIS_PLAYER } from "../../ui/navigation";
import type { GameSets, SetPuzzleProps } from "../game_ui";
import { Discussion } from "./discussion";
import { Puzzle } from "./puzzle";
import { solverPath } from "./round";
import { describeDistance } from "./wording";

export { format } from "./own_puzzles";

export const options = [];

function revealOf({ solution }: SetPuzzle) {
  return solution?.reveal.case === "countdown" ? solution.reveal.value : create(CountdownRevealSchema);
}

/** A puzzle that was dealt at one of the first four levels allows only that level's operators. */
function limitOn(puzzle: SetPuzzle): string | undefined {
  const { level } = revealOf(puzzle);
  if (level === 0 || level > 4) return undefined;
  return level === 4 ? t("games.countdown.use_and") : t("games.countdown.use_and_2");
}

export const deal: GameSets["deal"] = async (puzzles, _config, level, count) =>
  (await puzzles.dealPuzzles({ level, count })).puzzles;

export const wordMark: GameSets["wordMark"] = (mark) => {
  if (mark.detail.case !== "countdown") return mark;
  const { puzzle, value, expression } = mark.detail.value;
  const isUnproven = value !== undefined && !expression;
  return {
    puzzle: puzzle ? `${puzzle.tiles.join(" ")} = ${puzzle.target}` : "",
    answer: isUnproven ? t("games.countdown.declared_value_with_no", { value }) : mark.answer,
  };
};

export function hardness({ puzzle }: SetPuzzleProps): string {
  return puzzle.level > 0
    ? t("games.countdown.level_level", { level: puzzle.level })
    : t("games.countdown.no_exact_answer");
}

export function Solutions({ puzzle }: SetPuzzleProps) {
  const reveal = revealOf(puzzle);
  const { best, otherWays } = reveal;
  if (!best) return null;
  return (
    <div>
      <p>
        <span dir="ltr">{best.steps.join(", ") || best.expression}</span>
        {best.distance > 0 && ` (${describeDistance(best.distance)})`}
      </p>
      <small>
        {otherWays.map(({ expression }) => `${t("games.countdown.or_expression_2", { expression })} `)}
        <a href={solverPath(reveal)} {...AS_THIS_PLAYER}>
          {t("games.countdown.every_way")}
        </a>
      </small>
    </div>
  );
}

export function OnBoard({ puzzle, config, solved }: SetPuzzleProps & { solved: boolean }) {
  if (solved && puzzle.solution) return <Discussion result={puzzle.solution} config={config} events={[]} />;
  return (
    <Fit largestEm={1.8}>
      <Puzzle {...revealOf(puzzle)} />
      <p class="centre muted">{limitOn(puzzle)}</p>
    </Fit>
  );
}

export function instructions(): string {
  return t("games.countdown.make_each_target_or");
}

export function OnPaper({ puzzle }: SetPuzzleProps) {
  const { tiles, target } = revealOf(puzzle);
  return (
    <>
      <p>
        {rich("games.countdown.make_target", { target, b: (inner) => <b class="paper-target">{inner}</b> })}{" "}
        <small>{limitOn(puzzle)}</small>
      </p>
      <p class="paper-boxes" dir="ltr">
        {tiles.map((tile, place) => (
          <b key={place}>{tile}</b>
        ))}
      </p>
    </>
  );
}
