// The wording of the presets and options of the number game.
import { NumberMode } from "../../generated/parlour/v1/number_pb";
import type { GameSettings, Option } from "../game_ui";

export const presets: GameSettings["presets"] = {
  classic: { title: "Magic lists", description: "Read a friend’s mind from their yes and no answers." },
  family: { title: "Family", description: "Higher or lower from 1 to 50, with no clock." },
  class: {
    title: "Class",
    description: "Higher or lower: everyone hunts the house’s number. You set the pace.",
  },
  club: { title: "Head to head", description: "Higher or lower to 1,000: race to find the same number." },
};

export const options: Option[] = [
  {
    field: "mode",
    label: "Mode",
    choices: [
      { value: NumberMode.LISTS, label: "Lists" },
      { value: NumberMode.HIGHER_LOWER, label: "Higher or lower" },
    ],
  },
  { field: "max", label: "Largest number" },
  {
    field: "lies",
    label: "Lies allowed",
    help: "With lists only.",
    choices: [
      { value: 0, label: "None" },
      { value: 1, label: "One" },
    ],
  },
  { field: "house", label: "The house chooses the number" },
  {
    field: "host_sets",
    label: "I choose every number",
    help: "With or without a seat. The match is unrated.",
  },
  {
    field: "speed_bonus",
    label: "The bonus is for speed",
    help: "And not for the fewest guesses.",
    advanced: true,
  },
  {
    field: "everyone_scores",
    label: "Every right guess scores",
    help: "And not only the first.",
    advanced: true,
  },
  { field: "choose_seconds", label: "Seconds to choose, or to answer a list", advanced: true },
  { field: "guess_seconds", label: "Seconds to guess between lists", advanced: true },
  { field: "find_seconds", label: "Seconds to find the number", advanced: true },
];
