// The wording of the presets and options of the lock game.
import { LockClues, LockMode } from "../../generated/parlour/v1/lock_pb";
import { t } from "../../ui/messages";
import type { GameSettings, Option, Solo } from "../game_ui";
import { optionsOf } from "./round";
import { describeClues, describeShape } from "./wording";

export const presets: GameSettings["presets"] = {
  classic: { title: t("games.lock.classic"), description: t("games.lock.one_player_sets_a") },
  family: {
    title: t("games.lock.family"),
    description: t("games.lock.set_small_locks_for"),
  },
  class: {
    title: t("teach.parts.class"),
    description: t("games.lock.class_preset"),
  },
  club: {
    title: t("games.lock.head_to_head"),
    description: t("games.lock.a_duel_each_sets"),
  },
};

export const decidedBySet = [
  "mode",
  "practice",
  "host_sets",
  "house",
  "digits",
  "symbols",
  "distinct",
  "clues",
];

export const options: Option[] = [
  {
    field: "mode",
    label: t("games.lock.mode"),
    choices: [
      { value: LockMode.RACE, label: t("games.lock.race") },
      { value: LockMode.DUEL, label: t("games.lock.duel") },
      { value: LockMode.TURNS, label: t("games.lock.turns") },
    ],
  },
  { field: "digits", label: t("games.lock.digits"), help: t("games.lock.the_length_of_the") },
  { field: "symbols", label: t("games.lock.symbols"), help: t("games.lock.with_6_each_digit") },
  {
    field: "house",
    label: t("games.lock.the_house_sets_the"),
    help: t("games.lock.everyone_cracks_in_every"),
  },
  {
    field: "host_sets",
    label: t("games.lock.i_set_every_lock"),
    help: t("games.lock.with_or_without_a"),
  },
  { field: "distinct", label: t("games.lock.no_repeated_digits") },
  {
    field: "clues",
    label: t("games.lock.clues"),
    choices: [
      { value: LockClues.PEGS, label: t("games.lock.pegs") },
      { value: LockClues.EACH_DIGIT, label: t("games.lock.on_each_digit") },
      { value: LockClues.NONE, label: t("games.lock.none") },
    ],
    advanced: true,
  },
  {
    field: "attempt_limit",
    label: t("games.lock.tries_before_a_keypad"),
    help: t("games.lock.0_for_no_limit"),
    advanced: true,
  },
  {
    field: "keypad_only",
    label: t("games.lock.keypad_only"),
    help: t("games.lock.programs_must_enter_one"),
    advanced: true,
  },
  {
    field: "practice",
    label: t("games.lock.practice"),
    help: t("games.lock.no_clock_score_or"),
    advanced: true,
  },
  { field: "choose_seconds", label: t("games.lock.seconds_to_set_a"), advanced: true },
  { field: "crack_seconds", label: t("games.lock.seconds_to_crack_it"), advanced: true },
  { field: "turn_seconds", label: t("games.lock.seconds_for_a_turn"), advanced: true },
];

export const solo: Solo = {
  hasBestStrategy: true,
  describeKind(kind) {
    const options = optionsOf(kind);
    return [describeShape(options), describeClues(options)].filter(Boolean).join(" · ");
  },
  config: { game: { case: "lock", value: { house: true } } },
  options: [
    {
      field: "digits",
      label: t("games.lock.digits"),
      choices: [3, 4, 5].map((value) => ({ value, label: String(value) })),
    },
    {
      field: "symbols",
      label: t("games.lock.each_digit"),
      choices: [6, 8, 10].map((value) => ({
        value,
        label: t("games.lock.0_to_highest", { highest: value - 1 }),
      })),
    },
  ],
};
