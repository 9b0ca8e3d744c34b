// The lock game in words.
import {
  CrackerState,
  DigitClue,
  LockClues,
  LockMode,
  LockTask,
  type Cracker,
  type LockGuess,
} from "../../generated/parlour/v1/lock_pb";
import type { Room, RoomConfig } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { listNames, plural } from "../../ui/words";
import type { Progress, Status } from "../game_ui";
import { entryOf, nameOf, waitingFor } from "../parts/players";
import { optionsOf, viewOf } from "./round";

export const HINT = t("A hint rules out one digit, and costs 2 points. You may take three in a round.");

export function countTries(count: number): string {
  return plural(count, "try", "tries");
}

export function describeShape(
  { digits = 0, symbols = 0 }: { digits?: number; symbols?: number },
  distinct: boolean,
): string {
  return `${plural(digits, "digit")} from 0 to ${symbols - 1}${distinct ? ", none repeated" : ""}`;
}

export function describeDigitClues(digits: readonly number[], clues: readonly DigitClue[]): string {
  return clues.map((clue, place) => `${digits[place]} is ${DigitClue[clue]?.toLowerCase()}`).join(", ");
}

export function describeClue({ opened, exact, misplaced, digits, clues }: LockGuess): string {
  if (opened) return t("Opened");
  if (clues.length > 0) return describeDigitClues(digits, clues);
  return exact === undefined ? t("Still shut") : `${exact} exact, ${misplaced} misplaced`;
}

export function summary(config: RoomConfig): string[] {
  const options = optionsOf(config);
  const mode =
    options.mode === LockMode.DUEL ? t("Duel") : options.mode === LockMode.TURNS ? t("Taking turns") : t("Race");
  return [
    options.practice ? t("Practice") : mode,
    describeShape(options, options.distinct),
    options.hostSets ? t("The host sets") : options.house && t("The house sets"),
    options.clues === LockClues.NONE && t("No clues"),
    options.clues === LockClues.EACH_DIGIT && t("A clue on each digit"),
    options.keypadOnly && t("Keypad only"),
    options.attemptLimit ? countTries(options.attemptLimit) : false,
  ].filter((phrase) => typeof phrase === "string");
}

export function rules(config: RoomConfig): string[] {
  const options = optionsOf(config);
  const shape = describeShape(options, options.distinct);
  const clues =
    options.clues === LockClues.NONE
      ? t("There are no clues: the lock opens or stays shut.")
      : options.clues === LockClues.EACH_DIGIT
        ? t("A digit in a green square is in the right place. One in a yellow ring belongs in another place.")
        : t("A try counts the digits in the right place, with a solid peg, and those in the wrong place, with a ring. Pegs do not say which digits.");
  if (options.practice) return [`Add a lock of ${shape}, and crack it. There is no clock or score.`, clues];
  const setter = options.hostSets
    ? t("The host")
    : options.house
      ? t("The house")
      : t("One player (the house, if you are alone)");
  return [
    options.mode === LockMode.DUEL
      ? `Everyone sets a lock of ${shape}, and cracks the next player’s.`
      : `${setter} sets a lock of ${shape}.`,
    clues,
    options.mode === LockMode.TURNS
      ? t("Take turns on one shared board. Whoever opens the lock scores.")
      : t("The fewer tries you take, the more you score."),
    ...(options.attemptLimit
      ? [`Your keypad freezes after ${plural(options.attemptLimit, "failed try", "failed tries")}.`]
      : []),
    ...(config.hints ? [HINT] : []),
  ];
}

export function progressOf({ state, attempts }: Cracker): Progress {
  if (state === CrackerState.OPENED) return { text: `Opened in ${attempts}`, state: "done" };
  if (state === CrackerState.OUT) return { text: t("Out"), state: "out" };
  if (state === CrackerState.FROZEN) return { text: t("Frozen"), state: "idle" };
  return { text: countTries(attempts), state: "working" };
}

export function progress(room: Room, playerId: string): Progress | undefined {
  const { locks } = viewOf(room);
  const set = locks.find(({ setter }) => setter?.id === playerId);
  if (set && !set.commitment) return { text: t("Setting a lock"), state: "working" };
  const cracker = entryOf(
    [...locks].reverse().flatMap(({ crackers }) => crackers),
    playerId,
  );
  if (!cracker && optionsOf(room.config).practice) return { text: t("Practising"), state: "idle" };
  if (!cracker) return set && { text: t("Set the lock"), state: "idle" };
  return locks.every(({ commitment }) => commitment) ? progressOf(cracker) : { text: t("Ready"), state: "idle" };
}

function practiceStatus(room: Room, me: string | undefined): Status {
  const view = viewOf(room);
  if (!entryOf(room.seats, me)) return { text: t("The players are practising"), active: false };
  if (view.task === LockTask.CRACK) return { text: t("Crack the lock"), active: true };
  return { text: view.lockCount === 0 ? t("Add a lock to begin") : t("Add another lock"), active: true };
}

export function status(room: Room, me?: string): Status {
  const view = viewOf(room);
  const task = me === undefined ? LockTask.UNSPECIFIED : view.task;
  if (task === LockTask.CHOOSE) return { text: t("Set a secret combination"), active: true };
  if (me !== undefined && view.waiting.length > 0 && task !== LockTask.CRACK) {
    return { text: t("Allow more tries?"), active: true };
  }
  if (optionsOf(room.config).practice) return practiceStatus(room, me);
  if (task === LockTask.CRACK)
    return { text: view.turn ? t("Your turn: try a combination") : t("Crack the lock"), active: true };
  return { text: describeWait(room, me), active: false };
}

function describeWait(room: Room, me: string | undefined): string {
  const view = viewOf(room);
  const setters = view.locks.filter(({ commitment }) => !commitment).map(({ setter }) => nameOf(setter));
  if (setters.length > 0)
    return `${listNames(setters)} ${setters.length === 1 ? "is setting the lock" : "are setting their locks"}`;
  const ownLock = view.locks.find(({ number }) => number === view.ownLock);
  if (entryOf(ownLock?.crackers ?? [], me)?.state === CrackerState.FROZEN) {
    return `Waiting for ${nameOf(ownLock?.setter ?? room.host)} to allow more tries`;
  }
  if (view.turn) return `It is ${view.turn.name}’s turn`;
  const stillIn = [CrackerState.CRACKING, CrackerState.FROZEN];
  const crackers = view.locks.flatMap((lock) => lock.crackers).filter(({ state }) => stillIn.includes(state));
  if (crackers.length > 0 && crackers.every(({ state }) => state === CrackerState.FROZEN)) {
    return t("Waiting to hear whether frozen keypads get more tries");
  }
  return `${waitingFor(crackers)} to crack ${view.locks.length > 1 ? "a" : "the"} lock`;
}
