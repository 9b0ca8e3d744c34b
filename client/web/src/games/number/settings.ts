// What a host can choose for the number game.
import { NumberMode } from "../../generated/parlour/v1/number_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { classPreset, clubPreset, familyPreset } from "../audiences";
import type { Option, Preset } from "../game_ui";
import { usesLists } from "./round";

export const presets: Preset[] = [
  {
    title: "Magic lists",
    description: "Read a friend’s mind from their yes and no answers.",
    config: { game: { case: "number", value: {} } },
    notInTournaments: true,
  },
  familyPreset("Higher or lower from 1 to 50, with no clock.", {
    game: { case: "number", value: { mode: NumberMode.HIGHER_LOWER, max: 50 } },
  }),
  classPreset("Higher or lower: everyone hunts the house’s number. You set the pace.", {
    rounds: 5,
    game: { case: "number", value: { mode: NumberMode.HIGHER_LOWER, house: true } },
  }),
  clubPreset("Higher or lower to 1,000, taking turns to choose the number.", {
    game: { case: "number", value: { mode: NumberMode.HIGHER_LOWER, max: 1000 } },
  }),
  {
    title: "One lie",
    description: "Magic lists, but the thinker may lie once.",
    config: { game: { case: "number", value: { max: 15, lies: 1 } } },
    notInTournaments: true,
  },
  {
    title: "One in a million",
    description: "Higher or lower, up to 1,000,000. Twenty guesses are enough.",
    config: {
      game: { case: "number", value: { mode: NumberMode.HIGHER_LOWER, house: true, max: 1_000_000 } },
    },
  },
];

export const options: Option[] = [
  {
    field: "mode",
    label: "Mode",
    notInTournaments: true,
    choices: [
      { value: NumberMode.LISTS, label: "Lists" },
      { value: NumberMode.HIGHER_LOWER, label: "Higher or lower" },
    ],
  },
  { field: "max", label: "Largest number", usual: "31 with lists, or else 100" },
  {
    field: "lies",
    label: "Lies allowed",
    help: "With lists only.",
    notInTournaments: true,
    choices: [
      { value: 0, label: "None" },
      { value: 1, label: "One" },
    ],
  },
  {
    field: "house",
    label: "The house chooses the number",
    help: "In higher or lower only.",
    excludes: ["host_sets"],
  },
  {
    field: "host_sets",
    label: "I choose every number",
    help: "In higher or lower, with or without a seat. The match is unrated.",
    excludes: ["house"],
    notInTournaments: true,
  },
  { field: "choose_seconds", label: "Seconds to choose, or to answer a list", usual: "60", advanced: true },
  {
    field: "guess_seconds",
    label: "Seconds to guess between lists",
    usual: "5",
    advanced: true,
    notInTournaments: true,
  },
  {
    field: "find_seconds",
    label: "Seconds to find the number",
    usual: "20 with lists, or else 300",
    advanced: true,
  },
];

/** The thinker answers every list before passing the device on. */
export function oneDeviceOptions(config: RoomConfig): Record<string, number> {
  return usesLists(config) ? { guess_seconds: 0 } : {};
}
