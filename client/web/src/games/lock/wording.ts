// The lock game in words.
import {
  CrackerState,
  DigitClue,
  LockClues,
  LockMode,
  LockTask,
  type Cracker,
  type LockConfig,
  type LockGuess,
} from "../../generated/parlour/v1/lock_pb";
import type { Player } from "../../generated/parlour/v1/player_pb";
import type { Room, RoomConfig } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { listNames } from "../../ui/words";
import type { Progress, Status } from "../game_ui";
import { awaitedNames, entryOf, nameOf } from "../parts/players";
import { optionsOf, viewOf } from "./round";

export const HINT = t("A hint rules out one digit, and costs 2 points. You may take three in a round.");

function countTries(count: number): string {
  return t("{count, plural, one {# try} other {# tries}}", { count });
}

export function openedIn(tries: number): string {
  return t("{tries, plural, one {Opened in {tries}} other {Opened in {tries}}}", { tries });
}

export function shutAfter(count: number): string {
  return t("Still shut after {count, plural, one {# try} other {# tries}}", { count });
}

export function ownerOf(setter: Player | undefined, me: string | undefined): "you" | "house" | "player" {
  if (!setter) return "house";
  return setter.id === me ? "you" : "player";
}

export function lockTitle(setter: Player | undefined, me: string | undefined): string {
  return t("{owner, select, you {Your lock} house {The house’s lock} other {{name}’s lock}}", {
    owner: ownerOf(setter, me),
    name: setter?.name,
  });
}

type Size = Pick<LockConfig, "digits" | "symbols">;

/** The arguments of a message about a lock's shape. A practice lock may have a size of its own. */
export function shapeOf(options: LockConfig, { digits = 0, symbols = 0 }: Size = options) {
  return { digits, highest: symbols - 1, distinct: options.distinct };
}

export function describeShape(options: LockConfig, size?: Size): string {
  const { digits, highest, distinct } = shapeOf(options, size);
  return t(
    "{digits, plural, one {# digit} other {# digits}} from 0 to {highest}{distinct, select, true {, none repeated} other {}}",
    { digits, highest, distinct },
  );
}

export function describeRuledOut([first, second, third]: readonly number[]): string {
  if (second === undefined) return t("Hint: there is no {digit} in the combination.", { digit: first });
  if (third === undefined)
    return t("Hint: there is no {first} or {second} in the combination.", { first, second });
  return t("Hint: there is no {first} or {second} or {third} in the combination.", { first, second, third });
}

function describeDigitClue(digit: number | undefined, clue: DigitClue): string {
  if (clue === DigitClue.EXACT) return t("{digit} is exact", { digit });
  if (clue === DigitClue.MISPLACED) return t("{digit} is misplaced", { digit });
  if (clue === DigitClue.ABSENT) return t("{digit} is absent", { digit });
  return t("{digit} is unspecified", { digit });
}

export function describeDigitClues(digits: readonly number[], clues: readonly DigitClue[]): string {
  return clues.map((clue, place) => describeDigitClue(digits[place], clue)).join(", ");
}

export function describeClue({ opened, exact, misplaced = 0, digits, clues }: LockGuess): string {
  if (opened) return t("Opened");
  if (clues.length > 0) return describeDigitClues(digits, clues);
  return exact === undefined
    ? t("Still shut")
    : t(
        "{exact, plural, one {# exact} other {# exact}}, {misplaced, plural, one {# misplaced} other {# misplaced}}",
        { exact, misplaced },
      );
}

export function summary(config: RoomConfig): string[] {
  const options = optionsOf(config);
  const mode =
    options.mode === LockMode.DUEL
      ? t("Duel")
      : options.mode === LockMode.TURNS
        ? t("Taking turns")
        : t("Race");
  return [
    options.practice ? t("Practice") : mode,
    describeShape(options),
    options.hostSets ? t("The host sets") : options.house && t("The house sets"),
    options.clues === LockClues.NONE && t("No clues"),
    options.clues === LockClues.EACH_DIGIT && t("A clue on each digit"),
    options.keypadOnly && t("Keypad only"),
    options.attemptLimit ? countTries(options.attemptLimit) : false,
  ].filter((phrase) => typeof phrase === "string");
}

export function rules(config: RoomConfig): string[] {
  const options = optionsOf(config);
  const { digits, highest, distinct } = shapeOf(options);
  const clues =
    options.clues === LockClues.NONE
      ? t("There are no clues: the lock opens or stays shut.")
      : options.clues === LockClues.EACH_DIGIT
        ? t("A digit in a green square is in the right place. One in a yellow ring belongs in another place.")
        : t(
            "A try counts the digits in the right place, with a solid peg, and those in the wrong place, with a ring. Pegs do not say which digits.",
          );
  if (options.practice)
    return [
      t(
        "Add a lock of {digits, plural, one {# digit} other {# digits}} from 0 to {highest}{distinct, select, true {, none repeated} other {}}, and crack it. There is no clock or score.",
        { digits, highest, distinct },
      ),
      clues,
    ];
  const setter = options.hostSets ? "host" : options.house ? "house" : "player";
  return [
    options.mode === LockMode.DUEL
      ? t(
          "Everyone sets a lock of {digits, plural, one {# digit} other {# digits}} from 0 to {highest}{distinct, select, true {, none repeated} other {}}, and cracks the next player’s.",
          { digits, highest, distinct },
        )
      : t(
          "{setter, select, host {The host sets} house {The house sets} other {One player (the house, if you are alone) sets}} a lock of {digits, plural, one {# digit} other {# digits}} from 0 to {highest}{distinct, select, true {, none repeated} other {}}.",
          { setter, digits, highest, distinct },
        ),
    clues,
    options.mode === LockMode.TURNS
      ? t("Take turns on one shared board. Whoever opens the lock scores.")
      : t("The fewer tries you take, the more you score."),
    ...(options.attemptLimit
      ? [
          t("Your keypad freezes after {count, plural, one {# failed try} other {# failed tries}}.", {
            count: options.attemptLimit,
          }),
        ]
      : []),
    ...(config.hints ? [HINT] : []),
  ];
}

export function progressOf({ state, attempts }: Cracker): Progress {
  if (state === CrackerState.OPENED) return { text: openedIn(attempts), state: "done" };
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
  return locks.every(({ commitment }) => commitment)
    ? progressOf(cracker)
    : { text: t("Ready"), state: "idle" };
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
  if (setters.length === 1) return t("{name} is setting the lock", { name: setters[0] });
  if (setters.length > 1) return t("{names} are setting their locks", { names: listNames(setters) });
  const ownLock = view.locks.find(({ number }) => number === view.ownLock);
  if (entryOf(ownLock?.crackers ?? [], me)?.state === CrackerState.FROZEN) {
    return t("Waiting for {name} to allow more tries", { name: nameOf(ownLock?.setter ?? room.host) });
  }
  if (view.turn) return t("It is {name}’s turn", { name: view.turn.name });
  const stillIn = [CrackerState.CRACKING, CrackerState.FROZEN];
  const crackers = view.locks.flatMap((lock) => lock.crackers).filter(({ state }) => stillIn.includes(state));
  if (crackers.length > 0 && crackers.every(({ state }) => state === CrackerState.FROZEN)) {
    return t("Waiting to hear whether frozen keypads get more tries");
  }
  const names = awaitedNames(crackers);
  return view.locks.length > 1
    ? t("Waiting for {names} to crack a lock", { names })
    : t("Waiting for {names} to crack the lock", { names });
}
