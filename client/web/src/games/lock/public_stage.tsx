// A round as everyone may see it. A private board is never drawn, even if the view has one.
import { LockMode } from "../../generated/parlour/v1/lock_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { ProgressChart } from "../parts/progress_chart";
import { Board, totalTries } from "./board";
import { Padlock } from "./padlock";
import { ClueLegend } from "./pegs";
import { optionsOf, viewOf } from "./round";
import { describeShape, lockTitle, progressOf } from "./wording";

const SHARED_ROWS = 10;

export function PublicStage({ room, me }: { room: Room; me?: string }) {
  const options = optionsOf(room.config);
  const view = viewOf(room);
  const locks = options.practice ? view.locks.slice(-1) : view.locks;
  const [lock] = locks;
  const length = lock?.digits ?? options.digits ?? 0;
  const set = lock !== undefined && locks.every(({ commitment }) => commitment);
  const crackers = set ? locks.flatMap((each) => each.crackers) : [];
  const heading = locks.length > 1 ? t("games.lock.each_cracks_the_next") : lockTitle(lock?.setter, me);
  return (
    <div class="game-columns centred">
      <div class="stack tight centre">
        <Padlock length={length} faces={set ? Array<string>(length).fill("?") : []} />
        <h2>{lock ? heading : t("games.lock.there_is_no_lock")}</h2>
        <p class="muted">{describeShape(options, lock)}</p>
      </div>
      {options.mode === LockMode.TURNS && lock?.board.length ? (
        <div class="stack tight">
          <Board guesses={lock.board.slice(-SHARED_ROWS)} total={totalTries(crackers)} shared />
          <ClueLegend clues={options.clues} />
        </div>
      ) : (
        <ProgressChart
          rows={crackers.map((each) => ({ ...progressOf(each), player: each.player, tries: each.attempts }))}
        />
      )}
    </div>
  );
}
