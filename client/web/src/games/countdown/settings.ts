// The wording of the presets and options of Countdown.
import {
  CountdownDifficulty,
  CountdownFormat,
  CountdownOperators,
  CountdownRules,
} from "../../generated/parlour/v1/countdown_pb";
import type { GameSettings, Option, Solo, SoloOption } from "../game_ui";

export { OwnPuzzles as ExtraOptions } from "./own_puzzles";

export const presets: GameSettings["presets"] = {
  classic: { title: "Head to head", description: "Six cards, and the first to the target wins the round." },
  family: { title: "Family", description: "Small sums, hints and no clock. Each player can have a level." },
  class: { title: "Class", description: "Two minutes a puzzle, and everyone can score. You set the pace." },
  club: { title: "Club", description: "As on TV: pick the large numbers, declare, then show your working." },
};

export const decidedBySet = ["level", "rules", "operators", "least_target", "most_target", "difficulty"];

const DIFFICULTIES = [
  { value: CountdownDifficulty.ANY, label: "Any" },
  { value: CountdownDifficulty.EASY, label: "Easy" },
  { value: CountdownDifficulty.MEDIUM, label: "Medium" },
  { value: CountdownDifficulty.HARD, label: "Hard" },
];

export const levels = [
  "Adding and taking away, to 20",
  "Adding and taking away, to 50",
  "Adding and taking away, to 100",
  "Times tables, to 60",
  "All the tables and dividing, to 150",
  "TV tiles, two easy steps",
  "TV tiles, three steps",
  "Four steps",
  "Hard steps, and few ways",
  "Champion: one or two ways",
].map((text, index) => ({ value: index + 1, label: `${index + 1}. ${text}` }));

const LEVEL = { field: "level", label: "Level", choices: [{ value: undefined, label: "None" }, ...levels] };

const help = "Choosing this replaces the level.";

export const options: Option[] = [
  LEVEL,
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
  { field: "give_results", label: "Players give each result", help: "The tiles do no arithmetic for them." },
  {
    field: "operators",
    label: "Operators",
    choices: [
      { value: CountdownOperators.ALL, label: "+ − × ÷" },
      { value: CountdownOperators.ADD, label: "+" },
      { value: CountdownOperators.ADD_SUBTRACT, label: "+ −" },
      { value: CountdownOperators.NO_DIVISION, label: "+ − ×" },
      { value: CountdownOperators.MULTIPLY_DIVIDE, label: "× ÷" },
    ],
    help,
    advanced: true,
  },
  { field: "least_target", label: "Smallest target", help, unset: "As dealt", advanced: true },
  { field: "most_target", label: "Largest target", help, unset: "As dealt", advanced: true },
  {
    field: "strict",
    label: "Strict declaring",
    help: "No calculator, and little time for working.",
    advanced: true,
  },
  { field: "large", label: "Large numbers", unset: "Players pick", advanced: true },
  { field: "solvable_only", label: "Only targets that can be reached", advanced: true },
  { field: "working_seconds", label: "Seconds to show working", advanced: true },
  { field: "pick_seconds", label: "Seconds to pick", advanced: true },
];

const withoutLevel: SoloOption["when"] = ({ level }) => !level;

export const solo: Solo = {
  repeatsMisses: true,
  config: { game: { case: "countdown", value: {} } },
  options: [
    LEVEL,
    {
      when: withoutLevel,
      field: "large",
      label: "Large tiles",
      choices: [
        { value: undefined, label: "Any" },
        ...[0, 1, 2, 3, 4].map((value) => ({ value, label: String(value) })),
      ],
    },
    { field: "difficulty", label: "Difficulty", choices: DIFFICULTIES, when: withoutLevel },
    {
      field: "format",
      label: "Answering",
      choices: [
        { value: undefined, label: "Give working" },
        { value: CountdownFormat.DECLARE, label: "Declare first" },
      ],
    },
    {
      field: "strict",
      label: "Declaring",
      choices: [
        { value: true, label: "Strict" },
        { value: false, label: "With tiles" },
      ],
      when: ({ format }) => format === CountdownFormat.DECLARE,
    },
    {
      field: "seconds",
      label: "Seconds",
      choices: [30, 45, 60, 120].map((value) => ({ value, label: String(value) })),
      when: (_, clocks) => clocks,
    },
  ],
};
