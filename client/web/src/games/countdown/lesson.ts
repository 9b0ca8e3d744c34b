// What Countdown gives to a lesson.
import type { Room } from "../../generated/parlour/v1/room_pb";
import { isolated, t } from "../../ui/messages";
import type { Effort } from "../game_ui";
import { entryOf } from "../parts/players";
import { viewOf } from "./round";
import { describeDistance } from "./wording";

export { Discussion } from "./discussion";

export function effortOf(room: Room, playerId: string): Effort {
  const { watched, contestants } = viewOf(room);
  const answer = entryOf(watched, playerId);
  if (!answer) return { need: Number.MAX_SAFE_INTEGER };
  const { distance, expression, value } = answer;
  const stopped = distance > 0 && entryOf(contestants, playerId)?.passed;
  return {
    need: distance,
    text: stopped ? t("games.countdown.distance_away_stopped", { distance }) : describeDistance(distance),
    working: isolated(`${expression} = ${value}`),
  };
}
