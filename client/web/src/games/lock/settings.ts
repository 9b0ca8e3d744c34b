// What a host can choose for the lock game.
import { LockClues, LockMode } from "../../generated/parlour/v1/lock_pb";
import { classPreset, clubPreset, familyPreset } from "../audiences";
import type { Option, Preset, Solo } from "../game_ui";

export const presets: Preset[] = [
  {
    title: "Classic",
    description: "One player sets a lock, and the rest race to crack it.",
    config: { game: { case: "lock", value: {} } },
  },
  familyPreset("Set small locks for each other, with hints and no clock.", {
    hints: true,
    game: { case: "lock", value: { digits: 3, symbols: 6 } },
  }),
  classPreset("Everyone cracks three small locks from the house. You set the pace.", {
    rounds: 3,
    game: { case: "lock", value: { digits: 3, symbols: 6, house: true } },
  }),
  clubPreset("A duel: everyone sets a lock and cracks a neighbour’s.", {
    game: { case: "lock", value: { mode: LockMode.DUEL } },
  }),
  {
    title: "Take turns",
    description: "One shared board, so every clue helps your rivals.",
    config: { game: { case: "lock", value: { mode: LockMode.TURNS, house: true } } },
  },
  {
    title: "Bulls and Cows",
    description: "The pencil game: no digit appears twice.",
    config: { game: { case: "lock", value: { distinct: true } } },
  },
  {
    title: "Practice",
    description: "As many locks as you like, with no clock or score.",
    config: { game: { case: "lock", value: { practice: true } } },
    notInTournaments: true,
  },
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
  { field: "digits", label: "Digits", usual: "4", help: "The length of the combination." },
  { field: "symbols", label: "Symbols", usual: "10", help: "With 6, each digit is from 0 to 5." },
  {
    field: "house",
    label: "The house sets the lock",
    help: "Everyone cracks in every round.",
    excludes: ["host_sets"],
  },
  {
    field: "host_sets",
    label: "I set every lock",
    help: "With or without a seat. The match is unrated.",
    excludes: ["house", "practice"],
    notInTournaments: true,
  },
  { field: "distinct", label: "No repeated digits" },
  {
    field: "clues",
    label: "Clues",
    choices: [
      { value: LockClues.PEGS, label: "Pegs" },
      { value: LockClues.NONE, label: "None" },
    ],
    advanced: true,
  },
  {
    field: "attempt_limit",
    label: "Tries before a keypad freezes",
    usual: "12 with pegs",
    help: "0 for no limit.",
    advanced: true,
  },
  {
    field: "keypad_only",
    label: "Keypad only",
    help: "Programs must enter one digit at a time.",
    advanced: true,
  },
  {
    field: "practice",
    label: "Practice",
    help: "No clock, score or rating.",
    advanced: true,
    notInTournaments: true,
  },
  { field: "choose_seconds", label: "Seconds to set a lock", usual: "60", advanced: true },
  { field: "crack_seconds", label: "Seconds to crack it", usual: "300", advanced: true },
  { field: "turn_seconds", label: "Seconds for a turn", usual: "60", advanced: true },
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
