// The wording of the presets and options of Countdown.
import {
  CountdownDifficulty,
  CountdownFormat,
  CountdownOperators,
  CountdownRules,
} from "../../generated/parlour/v1/countdown_pb";
import { t } from "../../ui/messages";
import type { GameSettings, Option, Solo, SoloOption } from "../game_ui";

export { OwnPuzzles as ExtraOptions } from "./own_puzzles";

export const presets: GameSettings["presets"] = {
  classic: {
    title: t("Head to head"),
    description: t("Six cards, and the first to the target wins the round."),
  },
  family: {
    title: t("Family"),
    description: t("Small sums, hints and no clock. Each player can have a level."),
  },
  class: {
    title: t("Class"),
    description: t("Two minutes a puzzle, and everyone can score. You set the pace."),
  },
  club: {
    title: t("Club"),
    description: t("As on TV: pick the large numbers, declare, then show your working."),
  },
};

export const decidedBySet = ["level", "rules", "operators", "least_target", "most_target", "difficulty"];

const DIFFICULTIES = [
  { value: CountdownDifficulty.ANY, label: t("Any") },
  { value: CountdownDifficulty.EASY, label: t("Easy") },
  { value: CountdownDifficulty.MEDIUM, label: t("Medium") },
  { value: CountdownDifficulty.HARD, label: t("Hard") },
];

export const levels = [
  t("Adding and taking away, to 20"),
  t("Adding and taking away, to 50"),
  t("Adding and taking away, to 100"),
  t("Times tables, to 60"),
  t("All the tables and dividing, to 150"),
  t("TV tiles, two easy steps"),
  t("TV tiles, three steps"),
  t("Four steps"),
  t("Hard steps, and few ways"),
  t("Champion: one or two ways"),
].map((text, index) => ({ value: index + 1, label: `${index + 1}. ${text}` }));

const LEVEL = {
  field: "level",
  label: t("Level"),
  choices: [{ value: undefined, label: t("None") }, ...levels],
};

const help = t("Choosing this replaces the level.");

export const options: Option[] = [
  LEVEL,
  {
    field: "rules",
    label: t("Tiles"),
    choices: [
      { value: CountdownRules.CARDS, label: t("Cards") },
      { value: CountdownRules.TV, label: t("TV") },
    ],
  },
  {
    field: "format",
    label: t("Format"),
    choices: [
      { value: CountdownFormat.RACE, label: t("Race") },
      { value: CountdownFormat.EVERYONE, label: t("Everyone finishes") },
      { value: CountdownFormat.DECLARE, label: t("Declare") },
    ],
  },
  { field: "difficulty", label: t("Difficulty"), choices: DIFFICULTIES },
  { field: "seconds", label: t("Seconds to think") },
  {
    field: "give_results",
    label: t("Players give each result"),
    help: t("The tiles do no arithmetic for them."),
  },
  {
    field: "operators",
    label: t("Operators"),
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
  { field: "least_target", label: t("Smallest target"), help, unset: t("As dealt"), advanced: true },
  { field: "most_target", label: t("Largest target"), help, unset: t("As dealt"), advanced: true },
  {
    field: "strict",
    label: t("Strict declaring"),
    help: t("No calculator, and little time for working."),
    advanced: true,
  },
  { field: "large", label: t("Large numbers"), unset: t("Players pick"), advanced: true },
  { field: "solvable_only", label: t("Only targets that can be reached"), advanced: true },
  { field: "working_seconds", label: t("Seconds to show working"), advanced: true },
  { field: "pick_seconds", label: t("Seconds to pick"), advanced: true },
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
      label: t("Large tiles"),
      choices: [
        { value: undefined, label: t("Any") },
        ...[0, 1, 2, 3, 4].map((value) => ({ value, label: String(value) })),
      ],
    },
    { field: "difficulty", label: t("Difficulty"), choices: DIFFICULTIES, when: withoutLevel },
    {
      field: "format",
      label: t("Answering"),
      choices: [
        { value: undefined, label: t("Give working") },
        { value: CountdownFormat.DECLARE, label: t("Declare first") },
      ],
    },
    {
      field: "strict",
      label: t("Declaring"),
      choices: [
        { value: true, label: t("Strict") },
        { value: false, label: t("With tiles") },
      ],
      when: ({ format }) => format === CountdownFormat.DECLARE,
    },
    {
      field: "seconds",
      label: t("Seconds"),
      choices: [30, 45, 60, 120].map((value) => ({ value, label: String(value) })),
      when: (_, clocks) => clocks,
    },
  ],
};
