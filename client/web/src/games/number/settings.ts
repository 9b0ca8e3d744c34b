// The wording of the presets and options of the number game.
import { NumberMode } from "../../generated/parlour/v1/number_pb";
import { t } from "../../ui/messages";
import type { GameSettings, Option } from "../game_ui";

export const presets: GameSettings["presets"] = {
  classic: { title: t("games.number.magic_lists"), description: t("games.number.read_a_friends_mind") },
  family: { title: t("games.number.family"), description: t("games.number.higher_or_lower_from") },
  class: {
    title: t("teach.parts.class"),
    description: t("games.number.class_preset"),
  },
  club: {
    title: t("games.number.head_to_head"),
    description: t("games.number.higher_or_lower_to"),
  },
};

export const options: Option[] = [
  {
    field: "mode",
    label: t("games.number.mode"),
    choices: [
      { value: NumberMode.LISTS, label: t("games.number.lists") },
      { value: NumberMode.HIGHER_LOWER, label: t("games.number.higher_or_lower") },
    ],
  },
  { field: "max", label: t("games.number.largest_number") },
  {
    field: "lies",
    label: t("games.number.lies_allowed"),
    help: t("games.number.with_lists_only"),
    choices: [
      { value: 0, label: t("games.number.none") },
      { value: 1, label: t("games.number.one") },
    ],
  },
  { field: "house", label: t("games.number.the_house_chooses_the") },
  {
    field: "host_sets",
    label: t("games.number.i_choose_every_number"),
    help: t("games.number.with_or_without_a"),
  },
  {
    field: "speed_bonus",
    label: t("games.number.the_bonus_is_for"),
    help: t("games.number.and_not_for_the"),
    advanced: true,
  },
  {
    field: "everyone_scores",
    label: t("games.number.every_right_guess_scores"),
    help: t("games.number.and_not_only_the"),
    advanced: true,
  },
  { field: "choose_seconds", label: t("games.number.seconds_to_choose_or"), advanced: true },
  { field: "guess_seconds", label: t("games.number.seconds_to_guess_between"), advanced: true },
  { field: "find_seconds", label: t("games.number.seconds_to_find_the"), advanced: true },
];
