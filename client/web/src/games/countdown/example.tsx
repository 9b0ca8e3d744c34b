// One small round, worked through.
import { CountdownOperators } from "../../generated/parlour/v1/countdown_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { Steps } from "./builder";
import { Target, Tiles } from "./puzzle";
import { optionsOf } from "./round";

const SUMS = { tiles: [8, 5, 2], target: 11, steps: ["8 + 5 = 13", "13 − 2 = 11"] };
const ADDING = { tiles: [8, 5, 2], target: 15, steps: ["8 + 5 = 13", "13 + 2 = 15"] };
const TABLES = { tiles: [6, 4, 3], target: 8, steps: ["6 × 4 = 24", "24 ÷ 3 = 8"] };
const USUAL = { tiles: [11, 7, 6, 6, 3, 2], target: 68, steps: ["11 × 6 = 66", "66 + 2 = 68"] };
const LAST_LEVEL_OF_SUMS = 3;

function exampleFor(config: RoomConfig) {
  const { level, operators } = optionsOf(config);
  if (operators === CountdownOperators.ADD) return ADDING;
  if (operators === CountdownOperators.MULTIPLY_DIVIDE) return TABLES;
  const sums = operators === CountdownOperators.ADD_SUBTRACT || (level > 0 && level <= LAST_LEVEL_OF_SUMS);
  return sums ? SUMS : USUAL;
}

export function Example({ config }: { config: RoomConfig }) {
  const { tiles, target, steps } = exampleFor(config);
  return (
    <div class="game-example countdown-example">
      <div class="row nowrap">
        <Target value={target} label={t("games.countdown.make")} />
        <Tiles tiles={tiles} label={t("games.countdown.example_tiles")} />
      </div>
      <Steps label={t("games.countdown.example_steps")} lines={steps} />
      <p>{t("games.countdown.join_two_tiles_to")}</p>
    </div>
  );
}
