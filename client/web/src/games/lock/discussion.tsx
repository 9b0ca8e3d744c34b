// A round's boards for a class to discuss, with how many combinations each try left.
import {
  CrackerState,
  LockMode,
  type LockConfig,
  type LockGuess,
  type LockReveal_Entry,
} from "../../generated/parlour/v1/lock_pb";
import { t } from "../../ui/messages";
import type { RevealProps } from "../game_ui";
import { WaysBoard, type Way } from "../parts/ways_board";
import { Try, totalTries } from "./board";
import { allCombinations, bearsOut, isCountable } from "./evidence";
import { optionsOf } from "./round";
import { openedIn, shapeOf, shutAfter } from "./wording";

/** A reveal has only the latest tries of a long board, from which nothing can be counted. */
function stepsOf(guesses: LockGuess[], total: number, shape: LockConfig) {
  const counts = guesses.length === total && isCountable(shape);
  let left = counts ? allCombinations(shape) : [];
  const opening = counts ? [t("games.lock.possible", { count: left.length })] : [];
  const tries = guesses.map((guess) => {
    left = left.filter((combination) => bearsOut(guess, shape, combination));
    return (
      <>
        <Try guess={guess} />
        {counts && !guess.opened && <small>{t("games.lock.left", { count: left.length })}</small>}
      </>
    );
  });
  return [...opening, ...tries];
}

/** One for each player, or one for all who took turns. */
function boardsOf({ crackers, guesses }: LockReveal_Entry, options: LockConfig) {
  const teams = options.mode === LockMode.TURNS ? [crackers] : crackers.map((cracker) => [cracker]);
  return teams.map((team) => ({
    players: team.map(({ player }) => player),
    total: totalTries(team),
    opened: team.some(({ state }) => state === CrackerState.OPENED),
    tries: guesses.filter((guess) => team.some(({ player }) => player?.id === guess.player?.id)),
  }));
}

export function Discussion({ result, config }: RevealProps) {
  if (result.reveal.case !== "lock") return null;
  const options = optionsOf(config);
  const ways = result.reveal.value.locks
    .flatMap((lock) => boardsOf(lock, options))
    .filter(({ tries }) => tries.length > 0)
    .sort((one, other) => Number(other.opened) - Number(one.opened) || one.total - other.total)
    .map(({ players, total, opened, tries }, index): Way => ({
      title: t("games.lock.board_number", { number: index + 1 }),
      note: opened ? openedIn(total) : shutAfter(total),
      players,
      steps: () => stepsOf(tries, total, options),
    }));
  const { digits, highest, distinct } = shapeOf(options);
  return <WaysBoard ways={ways}>{t("games.lock.a_lock_of_digits", { digits, highest, distinct })}</WaysBoard>;
}
