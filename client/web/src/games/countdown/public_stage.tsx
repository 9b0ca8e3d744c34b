// A round as everyone may see it. The viewer's own answer is never drawn.
import { CountdownFormat } from "../../generated/parlour/v1/countdown_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { Declarations } from "./declarations";
import { Puzzle } from "./puzzle";
import { hasFinished, optionsOf, viewOf } from "./round";

function describeProgress(room: Room): string {
  const { contestants, declaring } = viewOf(room);
  const total = contestants.length;
  if (optionsOf(room.config).format === CountdownFormat.EVERYONE) {
    const count = contestants.filter((each) => hasFinished(room, each)).length;
    return t("games.countdown.count_of_total_finished", { count, total });
  }
  const count = contestants.filter(({ declared, answered }) => (declaring ? declared : answered)).length;
  return declaring
    ? t("games.countdown.count_of_total_declared", { count, total })
    : t("games.countdown.count_of_total_answered", { count, total });
}

export function PublicStage({ room }: { room: Room }) {
  const view = viewOf(room);
  return (
    <div class="stack">
      <Puzzle tiles={view.tiles} target={view.target} />
      <Declarations view={view} />
      {view.tiles.length > 0 && <p class="centre muted">{describeProgress(room)}</p>}
    </div>
  );
}
