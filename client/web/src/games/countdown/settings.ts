// The wording of the presets and options of Countdown.
import {
  CountdownDifficulty,
  CountdownFormat,
  CountdownOperators,
  CountdownRules,
} from "../../generated/parlour/v1/countdown_pb";
import { t } from "../../ui/messages";
import type { GameSettings, Option, Solo, SoloOption } from "../game_ui";
import { optionsOf } from "./round";

export { OwnPuzzles as ExtraOptions } from "./own_puzzles";

export const presets: GameSettings["presets"] = {
  classic: {
    title: t("games.countdown.head_to_head"),
    description: t("games.countdown.six_cards_and_the"),
  },
  family: {
    title: t("games.countdown.family"),
    description: t("games.countdown.small_sums_hints_and"),
  },
  class: {
    title: t("teach.parts.class"),
    description: t("games.countdown.class_preset"),
  },
  club: {
    title: t("games.countdown.club"),
    description: t("games.countdown.as_on_tv_pick"),
  },
};

export const decidedBySet = ["level", "rules", "operators", "least_target", "most_target", "difficulty"];

const DIFFICULTIES = [
  { value: CountdownDifficulty.ANY, label: t("games.countdown.any") },
  { value: CountdownDifficulty.EASY, label: t("games.countdown.easy") },
  { value: CountdownDifficulty.MEDIUM, label: t("games.countdown.medium") },
  { value: CountdownDifficulty.HARD, label: t("games.countdown.hard") },
];

export const levels = [
  t("games.countdown.adding_and_taking_away"),
  t("games.countdown.adding_and_taking_away_to"),
  t("games.countdown.adding_and_taking_away_to_100"),
  t("games.countdown.times_tables_to_60"),
  t("games.countdown.all_the_tables_and"),
  t("games.countdown.tv_tiles_two_easy"),
  t("games.countdown.tv_tiles_three_steps"),
  t("games.countdown.four_steps"),
  t("games.countdown.hard_steps_and_few"),
  t("games.countdown.champion_one_or_two"),
].map((text, index) => ({ value: index + 1, label: `${index + 1}. ${text}` }));

const LEVEL = {
  field: "level",
  label: t("games.countdown.level"),
  choices: [{ value: undefined, label: t("games.countdown.none") }, ...levels],
};

const help = t("games.countdown.choosing_this_replaces_the");

export const options: Option[] = [
  LEVEL,
  {
    field: "rules",
    label: t("games.countdown.tiles"),
    choices: [
      { value: CountdownRules.CARDS, label: t("games.countdown.cards") },
      { value: CountdownRules.TV, label: t("games.countdown.tv") },
    ],
  },
  {
    field: "format",
    label: t("games.countdown.format"),
    choices: [
      { value: CountdownFormat.RACE, label: t("games.countdown.race") },
      { value: CountdownFormat.EVERYONE, label: t("games.countdown.everyone_finishes") },
      { value: CountdownFormat.DECLARE, label: t("games.countdown.declare") },
    ],
  },
  { field: "difficulty", label: t("games.countdown.difficulty"), choices: DIFFICULTIES },
  { field: "seconds", label: t("games.countdown.seconds_to_think") },
  {
    field: "give_results",
    label: t("games.countdown.players_give_each_result"),
    help: t("games.countdown.the_tiles_do_no"),
  },
  {
    field: "operators",
    label: t("games.countdown.operators"),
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
  {
    field: "least_target",
    label: t("games.countdown.smallest_target"),
    help,
    unset: t("games.countdown.as_dealt"),
    advanced: true,
  },
  {
    field: "most_target",
    label: t("games.countdown.largest_target"),
    help,
    unset: t("games.countdown.as_dealt"),
    advanced: true,
  },
  {
    field: "strict",
    label: t("games.countdown.strict_declaring"),
    help: t("games.countdown.no_calculator_and_little"),
    advanced: true,
  },
  {
    field: "large",
    label: t("games.countdown.large_numbers"),
    unset: t("games.countdown.players_pick"),
    advanced: true,
  },
  { field: "solvable_only", label: t("games.countdown.only_targets_that_can"), advanced: true },
  { field: "working_seconds", label: t("games.countdown.seconds_to_show_working"), advanced: true },
  { field: "pick_seconds", label: t("games.countdown.seconds_to_pick"), advanced: true },
];

const withoutLevel: SoloOption["when"] = ({ level }) => !level;

export const solo: Solo = {
  repeatsMisses: true,
  describeKind(kind) {
    const { level, large = 0, difficulty } = optionsOf(kind);
    if (level) return t("games.countdown.level_level", { level });
    const hardness = DIFFICULTIES.find(({ value }) => value === difficulty)?.label;
    return `${t("games.countdown.large", { count: large })} · ${hardness ?? t("games.countdown.no_exact_answer")}`;
  },
  config: { game: { case: "countdown", value: {} } },
  options: [
    LEVEL,
    {
      when: withoutLevel,
      field: "large",
      label: t("games.countdown.large_tiles"),
      choices: [
        { value: undefined, label: t("games.countdown.any") },
        ...[0, 1, 2, 3, 4].map((value) => ({ value, label: String(value) })),
      ],
    },
    {
      field: "difficulty",
      label: t("games.countdown.difficulty"),
      choices: DIFFICULTIES,
      when: withoutLevel,
    },
    {
      field: "format",
      label: t("games.countdown.answering"),
      choices: [
        { value: undefined, label: t("games.countdown.give_working") },
        { value: CountdownFormat.DECLARE, label: t("games.countdown.declare_first") },
      ],
    },
    {
      field: "strict",
      label: t("games.countdown.declaring"),
      choices: [
        { value: true, label: t("games.countdown.strict") },
        { value: false, label: t("games.countdown.with_tiles") },
      ],
      when: ({ format }) => format === CountdownFormat.DECLARE,
    },
    {
      field: "seconds",
      label: t("games.countdown.seconds"),
      choices: [30, 45, 60, 120].map((value) => ({ value, label: String(value) })),
      when: (_, clocks) => clocks,
    },
  ],
};
