// What a host can choose for Countdown.
import {
  CountdownDifficulty,
  CountdownFormat,
  CountdownRules,
} from "../../generated/parlour/v1/countdown_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { classPreset, clubPreset, familyPreset } from "../audiences";
import type { Option, Preset, Solo } from "../game_ui";
import { optionsOf } from "./round";

export const presets: Preset[] = [
  {
    title: "Classic",
    description: "Six cards, and the first to the target wins the round.",
    config: { game: { case: "countdown", value: {} } },
  },
  familyPreset("Easy targets, hints and no clock. Everyone gets to finish.", {
    hints: true,
    game: {
      case: "countdown",
      value: { format: CountdownFormat.EVERYONE, difficulty: CountdownDifficulty.EASY },
    },
  }),
  classPreset("Two minutes a puzzle, and everyone can score. You set the pace.", {
    rounds: 5,
    game: {
      case: "countdown",
      value: { format: CountdownFormat.EVERYONE, difficulty: CountdownDifficulty.EASY, seconds: 120 },
    },
  }),
  clubPreset("As on TV: pick the large numbers, declare, then show your working.", {
    game: { case: "countdown", value: { rules: CountdownRules.TV, format: CountdownFormat.DECLARE } },
  }),
  {
    title: "Fiendish",
    description: "Two large numbers, and targets that take five or six tiles.",
    config: {
      game: {
        case: "countdown",
        value: { rules: CountdownRules.TV, large: 2, difficulty: CountdownDifficulty.HARD, seconds: 90 },
      },
    },
  },
];

const DIFFICULTIES = [
  { value: CountdownDifficulty.ANY, label: "Any" },
  { value: CountdownDifficulty.EASY, label: "Easy" },
  { value: CountdownDifficulty.MEDIUM, label: "Medium" },
  { value: CountdownDifficulty.HARD, label: "Hard" },
];

export const options: Option[] = [
  {
    field: "rules",
    label: "Tiles",
    choices: [
      { value: CountdownRules.CARDS, label: "Cards" },
      { value: CountdownRules.TV, label: "TV" },
    ],
  },
  {
    field: "format",
    label: "Format",
    choices: [
      { value: CountdownFormat.RACE, label: "Race" },
      { value: CountdownFormat.EVERYONE, label: "Everyone finishes" },
      { value: CountdownFormat.DECLARE, label: "Declare" },
    ],
  },
  {
    field: "difficulty",
    label: "Difficulty",
    choices: DIFFICULTIES,
  },
  { field: "seconds", label: "Seconds to think", usual: "60, or 30 to declare" },
  {
    field: "large",
    label: "Large numbers",
    usual: "Players pick",
    help: "0 to 4, with TV tiles.",
    advanced: true,
  },
  { field: "solvable_only", label: "Only targets that can be reached", advanced: true },
  { field: "working_seconds", label: "Seconds to show working", usual: "45", advanced: true },
  { field: "pick_seconds", label: "Seconds to pick", usual: "60", advanced: true },
];

export const solo: Solo = {
  repeatsMisses: true,
  config: { game: { case: "countdown", value: {} } },
  options: [
    {
      field: "large",
      label: "Large tiles",
      choices: [
        { value: undefined, label: "Any" },
        ...[0, 1, 2, 3, 4].map((value) => ({ value, label: String(value) })),
      ],
    },
    {
      field: "difficulty",
      label: "Difficulty",
      choices: DIFFICULTIES,
    },
  ],
};

/** A race would be over before the second player had the device. */
export function oneDeviceOptions(config: RoomConfig): Record<string, number> {
  return optionsOf(config).format === CountdownFormat.DECLARE ? {} : { format: CountdownFormat.EVERYONE };
}
