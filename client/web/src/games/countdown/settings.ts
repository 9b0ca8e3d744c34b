// The wording of the presets and options of Countdown.
import {
  CountdownDifficulty,
  CountdownFormat,
  CountdownRules,
} from "../../generated/parlour/v1/countdown_pb";
import type { GameUi, Option, Solo } from "../game_ui";

export const presets: GameUi["presets"] = {
  classic: { title: "Classic", description: "Six cards, and the first to the target wins the round." },
  family: { title: "Family", description: "Easy targets, hints and no clock. Everyone gets to finish." },
  class: { title: "Class", description: "Two minutes a puzzle, and everyone can score. You set the pace." },
  club: { title: "Club", description: "As on TV: pick the large numbers, declare, then show your working." },
  fiendish: { title: "Fiendish", description: "Two large numbers, and targets that take five or six tiles." },
};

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
  { field: "difficulty", label: "Difficulty", choices: DIFFICULTIES },
  { field: "seconds", label: "Seconds to think" },
  { field: "large", label: "Large numbers", unset: "Players pick", advanced: true },
  { field: "solvable_only", label: "Only targets that can be reached", advanced: true },
  { field: "working_seconds", label: "Seconds to show working", advanced: true },
  { field: "pick_seconds", label: "Seconds to pick", advanced: true },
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
    { field: "difficulty", label: "Difficulty", choices: DIFFICULTIES },
  ],
};
