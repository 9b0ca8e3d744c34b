// The wording of the presets and options of the number game.
import { NumberMode } from "../../generated/parlour/v1/number_pb";
import { t } from "../../ui/messages";
import type { GameSettings, Option } from "../game_ui";

export const presets: GameSettings["presets"] = {
  classic: { title: t("Magic lists"), description: t("Read a friend’s mind from their yes and no answers.") },
  family: { title: t("Family"), description: t("Higher or lower from 1 to 50, with no clock.") },
  class: {
    title: t("Class"),
    description: t("Higher or lower: everyone hunts the house’s number. You set the pace."),
  },
  club: {
    title: t("Head to head"),
    description: t("Higher or lower to 1,000: race to find the same number."),
  },
};

export const options: Option[] = [
  {
    field: "mode",
    label: t("Mode"),
    choices: [
      { value: NumberMode.LISTS, label: t("Lists") },
      { value: NumberMode.HIGHER_LOWER, label: t("Higher or lower") },
    ],
  },
  { field: "max", label: t("Largest number") },
  {
    field: "lies",
    label: t("Lies allowed"),
    help: t("With lists only."),
    choices: [
      { value: 0, label: t("None") },
      { value: 1, label: t("One") },
    ],
  },
  { field: "house", label: t("The house chooses the number") },
  {
    field: "host_sets",
    label: t("I choose every number"),
    help: t("With or without a seat. The match is unrated."),
  },
  {
    field: "speed_bonus",
    label: t("The bonus is for speed"),
    help: t("And not for the fewest guesses."),
    advanced: true,
  },
  {
    field: "everyone_scores",
    label: t("Every right guess scores"),
    help: t("And not only the first."),
    advanced: true,
  },
  { field: "choose_seconds", label: t("Seconds to choose, or to answer a list"), advanced: true },
  { field: "guess_seconds", label: t("Seconds to guess between lists"), advanced: true },
  { field: "find_seconds", label: t("Seconds to find the number"), advanced: true },
];
