// The combinations of a finished round, and how each player went about them.
import {
  CrackerState,
  LockMode,
  type Cracker,
  type LockReveal_Entry,
} from "../../generated/parlour/v1/lock_pb";
import { t } from "../../ui/messages";
import type { RevealProps } from "../game_ui";
import { entryOf } from "../parts/players";
import { Results, type ResultRow } from "../parts/results";
import { Board, totalTries } from "./board";
import { Padlock } from "./padlock";
import { optionsOf } from "./round";
import { lockTitle, openedIn, ownerOf, shutAfter } from "./wording";

interface Effort {
  lock: LockReveal_Entry;
  cracker: Cracker;
}

/** Of several locks, the padlock shows the one that the viewer was cracking, or else the soonest opened. */
export function Reveal(round: RevealProps) {
  const { result, config, me } = round;
  if (result.reveal.case !== "lock") return null;
  const { locks } = result.reveal.value;
  const efforts = locks
    .flatMap((lock) => lock.crackers.map((cracker) => ({ lock, cracker })))
    .sort(bestFirst);
  const shown = locks.find(({ crackers }) => entryOf(crackers, me)) ?? efforts[0]?.lock ?? locks[0];
  if (!shown) return null;
  const rows = efforts.map((effort) => ({
    ...resultOf(effort, optionsOf(config).mode === LockMode.TURNS),
    note: locks.length > 1 ? describeLock(effort.lock, me) : undefined,
  }));
  return (
    <div class="game-columns centred">
      <div>
        <p class="eyebrow centre">
          {t("games.lock.names_combination_was", {
            owner: ownerOf(shown.setter, me),
            name: shown.setter?.name,
          })}
        </p>
        <Padlock length={shown.digits.length} faces={shown.digits} open={shown.crackers.some(hasOpened)} />
      </div>
      <Results round={round} rows={rows} />
    </div>
  );
}

function hasOpened({ state }: Cracker): boolean {
  return state === CrackerState.OPENED;
}

function bestFirst({ cracker: one }: Effort, { cracker: other }: Effort): number {
  return Number(hasOpened(other)) - Number(hasOpened(one)) || one.attempts - other.attempts;
}

function describeLock({ setter, digits }: LockReveal_Entry, me: string | undefined): string {
  return t("games.lock.lock_title_combination", {
    lockTitle: lockTitle(setter, me),
    combination: digits.join(" "),
  });
}

function resultOf({ lock, cracker }: Effort, shared: boolean): ResultRow {
  const { player, attempts, timeMs } = cracker;
  const guesses = lock.guesses.filter((guess) => shared || guess.player?.id === player?.id);
  const total = shared ? totalTries(lock.crackers) : attempts;
  const failed = attempts === 0 ? t("games.lock.made_no_try") : shutAfter(attempts);
  return {
    player,
    timeMs,
    succeeded: hasOpened(cracker),
    outcome: hasOpened(cracker) ? openedIn(attempts) : failed,
    details: guesses.length > 0 && <Board guesses={guesses} total={total} shared={shared} />,
  };
}
