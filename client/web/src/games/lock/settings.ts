// The wording of the presets and options of the lock game.
import { LockClues, LockMode } from "../../generated/parlour/v1/lock_pb";
import type { GameSettings, Option, Solo } from "../game_ui";

export const presets: GameSettings["presets"] = {
  classic: { title: "Classic", description: "One player sets a lock, and the rest race to crack it." },
  family: {
    title: "Family",
    description: "Set small locks for each other, with a clue on each digit and no clock.",
  },
  class: {
    title: "Class",
    description: "Everyone cracks three small locks from the house. You set the pace.",
  },
  club: {
    title: "Head to head",
    description: "A duel: each sets a lock and cracks the other’s, at the same time.",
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
    label: "Mode",
    choices: [
      { value: LockMode.RACE, label: "Race" },
      { value: LockMode.DUEL, label: "Duel" },
      { value: LockMode.TURNS, label: "Turns" },
    ],
  },
  { field: "digits", label: "Digits", help: "The length of the combination." },
  { field: "symbols", label: "Symbols", help: "With 6, each digit is from 0 to 5." },
  { field: "house", label: "The house sets the lock", help: "Everyone cracks in every round." },
  { field: "host_sets", label: "I set every lock", help: "With or without a seat. The match is unrated." },
  { field: "distinct", label: "No repeated digits" },
  {
    field: "clues",
    label: "Clues",
    choices: [
      { value: LockClues.PEGS, label: "Pegs" },
      { value: LockClues.EACH_DIGIT, label: "On each digit" },
      { value: LockClues.NONE, label: "None" },
    ],
    advanced: true,
  },
  { field: "attempt_limit", label: "Tries before a keypad freezes", help: "0 for no limit.", advanced: true },
  {
    field: "keypad_only",
    label: "Keypad only",
    help: "Programs must enter one digit at a time.",
    advanced: true,
  },
  { field: "practice", label: "Practice", help: "No clock, score or rating.", advanced: true },
  { field: "choose_seconds", label: "Seconds to set a lock", advanced: true },
  { field: "crack_seconds", label: "Seconds to crack it", advanced: true },
  { field: "turn_seconds", label: "Seconds for a turn", advanced: true },
];

export const solo: Solo = {
  hasBestStrategy: true,
  config: { game: { case: "lock", value: { house: true } } },
  options: [
    {
      field: "digits",
      label: "Digits",
      choices: [3, 4, 5].map((value) => ({ value, label: String(value) })),
    },
    {
      field: "symbols",
      label: "Each digit",
      choices: [6, 8, 10].map((value) => ({ value, label: `0 to ${value - 1}` })),
    },
  ],
};
