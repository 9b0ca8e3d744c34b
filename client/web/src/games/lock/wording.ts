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

export const HINT = t("games.lock.a_hint_rules_out");

function countTries(count: number): string {
  return t("games.lock.tries_2", { count });
}

export function openedIn(tries: number): string {
  return t("games.lock.opened_in_tries", { tries });
}

export function shutAfter(count: number): string {
  return t("games.lock.still_shut_after_tries", { count });
}

export function ownerOf(setter: Player | undefined, me: string | undefined): "you" | "house" | "player" {
  if (!setter) return "house";
  return setter.id === me ? "you" : "player";
}

export function lockTitle(setter: Player | undefined, me: string | undefined): string {
  return t("games.lock.names_lock", {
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
  return t("games.lock.digits_from_0_to", { digits, highest, distinct });
}

export function describeRuledOut([first, second, third]: readonly number[]): string {
  if (second === undefined) return t("games.lock.hint_there_is_no", { digit: first });
  if (third === undefined) return t("games.lock.hint_there_is_no_first", { first, second });
  return t("games.lock.hint_there_is_no_first_or", { first, second, third });
}

function describeDigitClue(digit: number | undefined, clue: DigitClue): string {
  if (clue === DigitClue.EXACT) return t("games.lock.digit_is_exact", { digit });
  if (clue === DigitClue.MISPLACED) return t("games.lock.digit_is_misplaced", { digit });
  if (clue === DigitClue.ABSENT) return t("games.lock.digit_is_absent", { digit });
  return t("games.lock.digit_is_unspecified", { digit });
}

export function describeDigitClues(digits: readonly number[], clues: readonly DigitClue[]): string {
  return clues.map((clue, place) => describeDigitClue(digits[place], clue)).join(", ");
}

export function describeClue({ opened, exact, misplaced = 0, digits, clues }: LockGuess): string {
  if (opened) return t("games.lock.opened");
  if (clues.length > 0) return describeDigitClues(digits, clues);
  return exact === undefined
    ? t("games.lock.still_shut")
    : t("games.lock.exact_misplaced", { exact, misplaced });
}

/** Undefined for pegs, which are the usual clues. */
export function describeClues({ clues }: LockConfig): string | undefined {
  if (clues === LockClues.NONE) return t("games.lock.no_clues");
  if (clues === LockClues.EACH_DIGIT) return t("games.lock.a_clue_on_each");
}

export function summary(config: RoomConfig): string[] {
  const options = optionsOf(config);
  const mode =
    options.mode === LockMode.DUEL
      ? t("games.lock.duel")
      : options.mode === LockMode.TURNS
        ? t("games.lock.taking_turns")
        : t("games.lock.race");
  return [
    options.practice ? t("games.lock.practice") : mode,
    describeShape(options),
    options.hostSets ? t("games.lock.the_host_sets") : options.house && t("games.lock.the_house_sets"),
    describeClues(options),
    options.keypadOnly && t("games.lock.keypad_only"),
    options.attemptLimit ? countTries(options.attemptLimit) : false,
  ].filter((phrase) => typeof phrase === "string");
}

export function rules(config: RoomConfig): string[] {
  const options = optionsOf(config);
  const { digits, highest, distinct } = shapeOf(options);
  const clues =
    options.clues === LockClues.NONE
      ? t("games.lock.there_are_no_clues")
      : options.clues === LockClues.EACH_DIGIT
        ? t("games.lock.a_digit_in_a_green")
        : t("games.lock.a_try_counts_the");
  if (options.practice) return [t("games.lock.add_a_lock_of", { digits, highest, distinct }), clues];
  const setter = options.hostSets ? "host" : options.house ? "house" : "player";
  return [
    options.mode === LockMode.DUEL
      ? t("games.lock.everyone_sets_a_lock", { digits, highest, distinct })
      : t("games.lock.one_player_the_house", { setter, digits, highest, distinct }),
    clues,
    options.mode === LockMode.TURNS ? t("games.lock.take_turns_on_one") : t("games.lock.the_fewer_tries_you"),
    ...(options.attemptLimit
      ? [
          t("games.lock.your_keypad_freezes_after", {
            count: options.attemptLimit,
          }),
        ]
      : []),
    ...(config.hints ? [HINT] : []),
  ];
}

export function progressOf({ state, attempts }: Cracker): Progress {
  if (state === CrackerState.OPENED) return { text: openedIn(attempts), state: "done" };
  if (state === CrackerState.OUT) return { text: t("games.lock.out"), state: "out" };
  if (state === CrackerState.FROZEN) return { text: t("games.lock.frozen"), state: "idle" };
  return { text: countTries(attempts), state: "working" };
}

export function progress(room: Room, playerId: string): Progress | undefined {
  const { locks } = viewOf(room);
  const set = locks.find(({ setter }) => setter?.id === playerId);
  if (set && !set.commitment) return { text: t("games.lock.setting_a_lock"), state: "working" };
  const cracker = entryOf(
    [...locks].reverse().flatMap(({ crackers }) => crackers),
    playerId,
  );
  if (!cracker && optionsOf(room.config).practice) return { text: t("games.lock.practising"), state: "idle" };
  if (!cracker) return set && { text: t("games.lock.set_the_lock"), state: "idle" };
  return locks.every(({ commitment }) => commitment)
    ? progressOf(cracker)
    : { text: t("games.lock.ready"), state: "idle" };
}

function practiceStatus(room: Room, me: string | undefined): Status {
  const view = viewOf(room);
  if (!entryOf(room.seats, me)) return { text: t("games.lock.the_players_are_practising"), active: false };
  if (view.task === LockTask.CRACK) return { text: t("games.lock.crack_the_lock"), active: true };
  return {
    text: view.lockCount === 0 ? t("games.lock.add_a_lock_to") : t("games.lock.add_another_lock"),
    active: true,
  };
}

export function status(room: Room, me?: string): Status {
  const view = viewOf(room);
  const task = me === undefined ? LockTask.UNSPECIFIED : view.task;
  if (task === LockTask.CHOOSE) return { text: t("games.lock.set_a_secret_combination"), active: true };
  if (me !== undefined && view.waiting.length > 0 && task !== LockTask.CRACK) {
    return { text: t("games.lock.allow_more_tries"), active: true };
  }
  if (optionsOf(room.config).practice) return practiceStatus(room, me);
  if (task === LockTask.CRACK)
    return {
      text: view.turn ? t("games.lock.your_turn_try_a") : t("games.lock.crack_the_lock"),
      active: true,
    };
  return { text: describeWait(room, me), active: false };
}

function describeWait(room: Room, me: string | undefined): string {
  const view = viewOf(room);
  const setters = view.locks.filter(({ commitment }) => !commitment).map(({ setter }) => nameOf(setter));
  if (setters.length === 1) return t("games.lock.name_is_setting_the", { name: setters[0] });
  if (setters.length > 1) return t("games.lock.names_are_setting_their", { names: listNames(setters) });
  const ownLock = view.locks.find(({ number }) => number === view.ownLock);
  if (entryOf(ownLock?.crackers ?? [], me)?.state === CrackerState.FROZEN) {
    return t("games.lock.waiting_for_name_to", { name: nameOf(ownLock?.setter ?? room.host) });
  }
  if (view.turn) return t("games.lock.it_is_names_turn", { name: view.turn.name });
  const stillIn = [CrackerState.CRACKING, CrackerState.FROZEN];
  const crackers = view.locks.flatMap((lock) => lock.crackers).filter(({ state }) => stillIn.includes(state));
  if (crackers.length > 0 && crackers.every(({ state }) => state === CrackerState.FROZEN)) {
    return t("games.lock.waiting_to_hear_whether");
  }
  const names = awaitedNames(crackers);
  return view.locks.length > 1
    ? t("games.lock.waiting_for_names_to", { names })
    : t("games.lock.waiting_for_names_to_crack", { names });
}
