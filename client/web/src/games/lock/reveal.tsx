// The combinations of a finished round, and how each player went about them.
import { ChevronDown } from "lucide-preact";
import {
  CrackerState,
  LockMode,
  type Cracker,
  type LockReveal_Entry,
} from "../../generated/parlour/v1/lock_pb";
import { Avatar } from "../../ui/avatar";
import type { RevealProps } from "../game_ui";
import { possessive } from "../parts/players";
import { Board, totalTries } from "./board";
import { Padlock } from "./padlock";
import { optionsOf } from "./round";
import { countTries } from "./wording";

export function Reveal({ result, config, me }: RevealProps) {
  if (result.reveal.case !== "lock") return null;
  const shared = optionsOf(config).mode === LockMode.TURNS;
  return (
    <div class="game-columns">
      {result.reveal.value.locks.map((lock) => (
        <div key={lock.number} class="stack">
          <p class="eyebrow centre">{possessive(lock.setter, me)} combination was</p>
          <Padlock length={lock.digits.length} faces={lock.digits} open={lock.crackers.some(hasOpened)} />
          {shared ? (
            <Board guesses={lock.guesses} total={totalTries(lock.crackers)} shared />
          ) : (
            <ul class="game-results">
              {[...lock.crackers].sort(bestFirst).map((cracker) => (
                <CrackerResult key={cracker.player?.id} lock={lock} cracker={cracker} />
              ))}
            </ul>
          )}
        </div>
      ))}
    </div>
  );
}

function hasOpened({ state }: Cracker): boolean {
  return state === CrackerState.OPENED;
}

function bestFirst(one: Cracker, other: Cracker): number {
  return Number(hasOpened(other)) - Number(hasOpened(one)) || one.attempts - other.attempts;
}

function CrackerResult({ lock, cracker }: { lock: LockReveal_Entry; cracker: Cracker }) {
  const guesses = lock.guesses.filter(({ player }) => player?.id === cracker.player?.id);
  const line = (
    <>
      <Avatar player={cracker.player} />
      <b class="grow truncate">{cracker.player?.name}</b>
      {hasOpened(cracker) ? (
        <span class="chip good">Opened in {cracker.attempts}</span>
      ) : (
        <small>Shut after {countTries(cracker.attempts)}</small>
      )}
    </>
  );
  if (guesses.length === 0) return <li class="row nowrap">{line}</li>;
  return (
    <li>
      <details>
        <summary class="row nowrap">
          {line}
          <ChevronDown />
        </summary>
        <Board guesses={guesses} total={cracker.attempts} />
      </details>
    </li>
  );
}
