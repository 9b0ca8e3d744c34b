// A room's options while the host edits them. No edit leaves two of them in conflict.
import { clone } from "@bufbuild/protobuf";
import { defaultConfig, gameOf } from "../../games/catalogue";
import { SETTINGS } from "../../games/catalogue_settings";
import type { GameUi } from "../../games/game_ui";
import { countOwnPuzzles, ownPuzzles, setOwnPuzzles } from "../../games/parts/own_puzzles";
import {
  OptionEffect,
  type GameOptions,
  type OptionRule,
  type Preset,
} from "../../generated/parlour/v1/options_pb";
import { RoomConfigSchema, type RoomConfig } from "../../generated/parlour/v1/room_pb";
import { isFixed, readOption, ruleFor, usedValue, writeOption, type OptionValue } from "./option_rules";

export interface ConfigDraft {
  /** The server's rules and presets for every game. */
  tables: GameOptions[];
  /** Only what the host or the preset chose. A number may be out of range while it is typed. */
  config: RoomConfig;
  /** The preset's name, or empty. */
  preset: string;
}

export function tableOf({ tables, config }: ConfigDraft): { rules: OptionRule[]; presets: Preset[] } {
  return tables.find(({ game }) => game === gameOf(config).game) ?? { rules: [], presets: [] };
}

export function presetOf(draft: ConfigDraft): Preset | undefined {
  return tableOf(draft).presets.find(({ name }) => name === draft.preset);
}

/** `edit` changes a copy of the config. The options that the change rules out are then cleared. */
export function withEdit(draft: ConfigDraft, edit: (config: RoomConfig) => void): ConfigDraft {
  const next = { ...draft, config: clone(RoomConfigSchema, draft.config) };
  edit(next.config);
  const { rules } = tableOf(next);
  for (const { option } of rules) {
    if (ruleFor(rules, next.config, option)?.effect === OptionEffect.ONLY_DEFAULT)
      writeOption(next.config, option, undefined);
  }
  return next;
}

/** Clears the options that rule this one out, and returns whether it can then be chosen. */
function clearConflicts(rules: OptionRule[], config: RoomConfig, path: string): boolean {
  const rule = ruleFor(rules, config, path);
  if (rule?.effect !== OptionEffect.ONLY_DEFAULT) return !isFixed(rule);
  if (!rule.whenOption || readOption(config, rule.whenOption).value === undefined) return false;
  writeOption(config, rule.whenOption, undefined);
  return clearConflicts(rules, config, path);
}

export function canChoose(draft: ConfigDraft, path: string): boolean {
  return clearConflicts(tableOf(draft).rules, clone(RoomConfigSchema, draft.config), path);
}

export function withOption(draft: ConfigDraft, path: string, value: OptionValue): ConfigDraft {
  return withEdit(draft, (config) => {
    if (value) clearConflicts(tableOf(draft).rules, config, path);
    writeOption(config, path, value);
  });
}

/** The options that the config's set decides, if it is from one. */
export function decidedBySet(config: RoomConfig): string[] {
  const { name } = gameOf(config);
  return (config.title ? (SETTINGS[name].decidedBySet ?? []) : []).map((field) => `${name}.${field}`);
}

/** The host's own puzzles outlast a change of preset, but not a change of game. */
function keepOwnPuzzles(before: RoomConfig, config: RoomConfig): void {
  const kept = before.game.case === config.game.case && countOwnPuzzles(before) > 0;
  config.title = kept ? before.title : "";
  if (!kept) {
    if (config.hidden) config.hidden.puzzles = 0;
    return;
  }
  if (ownPuzzles(before).length > 0) setOwnPuzzles(config, ownPuzzles(before));
  config.rounds = undefined;
  for (const path of decidedBySet(config)) writeOption(config, path, readOption(before, path).value);
}

/** The draft must be for the set's game. */
export function withSet(draft: ConfigDraft, set: RoomConfig): ConfigDraft {
  return withEdit(draft, (config) => keepOwnPuzzles(set, config));
}

/**
 * Replaces the game's options, and all that the previous preset set. Other options stay, as do the host's own
 * choices if only the game changes. A game
 * that has no preset of this name gets its first.
 */
export function withPreset(draft: ConfigDraft, game: GameUi, name: string): ConfigDraft {
  const { presets } = tableOf({ ...draft, config: defaultConfig(game) });
  const preset = presets.find((each) => each.name === name) ?? presets[0];
  const before = presetOf(draft)?.config ?? defaultConfig(game);
  const after = clone(RoomConfigSchema, preset?.config ?? defaultConfig(game));
  return withEdit({ ...draft, preset: preset?.name ?? "" }, (config) => {
    config.game = after.game;
    for (const field of RoomConfigSchema.fields.filter(({ oneof, name }) => !oneof && name !== "title")) {
      const { value } = readOption(after, field.name);
      const earlier = readOption(before, field.name).value;
      const stays = preset?.name === draft.preset && readOption(config, field.name).value !== earlier;
      if ((value ?? earlier) !== undefined && !stays) writeOption(config, field.name, value);
    }
    keepOwnPuzzles(draft.config, config);
  });
}

/** Keeps the preset, so that a teacher who looks through the games stays with Class. Head to head stays so too. */
export function withGame(draft: ConfigDraft, game: GameUi): ConfigDraft {
  return withPreset(draft, game, presetOf(draft) === tableOf(draft).presets[0] ? "" : draft.preset);
}

export function newDraft(tables: GameOptions[], game: GameUi, preset = ""): ConfigDraft {
  return withPreset({ tables, config: defaultConfig(game), preset: "" }, game, preset);
}

/** The fields of CreateRoom and UpdateRoom that ask for the draft, with each number in its range. */
export function requestFor(draft: ConfigDraft): {
  config: RoomConfig;
  preset: string;
  changedFields: string[];
} {
  const { rules } = tableOf(draft);
  const config = clone(RoomConfigSchema, draft.config);
  for (const { option } of rules) {
    const rule = ruleFor(rules, config, option);
    const used = usedValue(rules, config, option);
    const asked = readOption(config, option).value ?? rule?.defaultValue;
    if (!isFixed(rule) && typeof asked === "number" && asked !== used) writeOption(config, option, used);
  }
  return { config, preset: draft.preset, changedFields: ["*"] };
}
