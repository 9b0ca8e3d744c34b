// The wording of the presets and options of the lock game.
import { LockClues, LockMode } from "../../generated/parlour/v1/lock_pb";
import { t } from "../../ui/messages";
import type { GameSettings, Option, Solo } from "../game_ui";

export const presets: GameSettings["presets"] = {
  classic: { title: t("Classic"), description: t("One player sets a lock, and the rest race to crack it.") },
  family: {
    title: t("Family"),
    description: t("Set small locks for each other, with a clue on each digit and no clock."),
  },
  class: {
    title: t("Class"),
    description: t("Everyone cracks three small locks from the house. You set the pace."),
  },
  club: {
    title: t("Head to head"),
    description: t("A duel: each sets a lock and cracks the other’s, at the same time."),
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
    label: t("Mode"),
    choices: [
      { value: LockMode.RACE, label: t("Race") },
      { value: LockMode.DUEL, label: t("Duel") },
      { value: LockMode.TURNS, label: t("Turns") },
    ],
  },
  { field: "digits", label: t("Digits"), help: t("The length of the combination.") },
  { field: "symbols", label: t("Symbols"), help: t("With 6, each digit is from 0 to 5.") },
  { field: "house", label: t("The house sets the lock"), help: t("Everyone cracks in every round.") },
  {
    field: "host_sets",
    label: t("I set every lock"),
    help: t("With or without a seat. The match is unrated."),
  },
  { field: "distinct", label: t("No repeated digits") },
  {
    field: "clues",
    label: t("Clues"),
    choices: [
      { value: LockClues.PEGS, label: t("Pegs") },
      { value: LockClues.EACH_DIGIT, label: t("On each digit") },
      { value: LockClues.NONE, label: t("None") },
    ],
    advanced: true,
  },
  {
    field: "attempt_limit",
    label: t("Tries before a keypad freezes"),
    help: t("0 for no limit."),
    advanced: true,
  },
  {
    field: "keypad_only",
    label: t("Keypad only"),
    help: t("Programs must enter one digit at a time."),
    advanced: true,
  },
  { field: "practice", label: t("Practice"), help: t("No clock, score or rating."), advanced: true },
  { field: "choose_seconds", label: t("Seconds to set a lock"), advanced: true },
  { field: "crack_seconds", label: t("Seconds to crack it"), advanced: true },
  { field: "turn_seconds", label: t("Seconds for a turn"), advanced: true },
];

export const solo: Solo = {
  hasBestStrategy: true,
  config: { game: { case: "lock", value: { house: true } } },
  options: [
    {
      field: "digits",
      label: t("Digits"),
      choices: [3, 4, 5].map((value) => ({ value, label: String(value) })),
    },
    {
      field: "symbols",
      label: t("Each digit"),
      choices: [6, 8, 10].map((value) => ({ value, label: t("0 to {highest}", { highest: value - 1 }) })),
    },
  ],
};
