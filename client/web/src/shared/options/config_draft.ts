// A room's options while the host edits them, with a note of which fields they changed.
import { clone, create, type DescField } from "@bufbuild/protobuf";
import { reflect, type ReflectMessage } from "@bufbuild/protobuf/reflect";
import type { Preset } from "../../games/game_ui";
import { RoomConfigSchema, type RoomConfig } from "../../generated/parlour/v1/room_pb";

export interface ConfigDraft {
  config: RoomConfig;
  /** Paths in the form of UpdateRoom's `changed_fields`: "seats", "GAME" or "GAME.field". */
  changed: string[];
  preset?: Preset;
}

/** Undefined leaves the field to the server's default. */
export type OptionValue = number | bigint | boolean | undefined;

function locate(config: RoomConfig, path: string): { message: ReflectMessage; field: DescField } {
  const [first, second] = path.split(".");
  let message = reflect(RoomConfigSchema, config);
  let field = message.fields.find(({ name }) => name === first);
  if (second && field?.fieldKind === "message") {
    message = message.get(field);
    field = message.fields.find(({ name }) => name === second);
  }
  if (!field) throw new Error(`A room has no option ${path}.`);
  return { message, field };
}

export function readOption(config: RoomConfig, path: string): { field: DescField; value: OptionValue } {
  const { message, field } = locate(config, path);
  return { field, value: message.isSet(field) ? (message.get(field) as OptionValue) : undefined };
}

/** `edit` changes a copy of the config, at these paths. */
export function withEdit(
  draft: ConfigDraft,
  paths: string[],
  edit: (config: RoomConfig) => void,
): ConfigDraft {
  const config = clone(RoomConfigSchema, draft.config);
  edit(config);
  return { ...draft, config, changed: [...draft.changed, ...paths] };
}

export function withOption(draft: ConfigDraft, path: string, value: OptionValue): ConfigDraft {
  return withEdit(draft, [path], (config) => {
    const { message, field } = locate(config, path);
    if (value === undefined) message.clear(field);
    else message.set(field, value);
  });
}

/** The preset's values for options that every game has, such as the number of rounds. */
function commonOptions(preset: Preset | undefined): [path: string, value: OptionValue][] {
  const config = create(RoomConfigSchema, preset?.config);
  return RoomConfigSchema.fields
    .filter((field) => !field.oneof)
    .map(({ name }): [string, OptionValue] => [name, readOption(config, name).value])
    .filter(([, value]) => value !== undefined);
}

/** The host's own puzzles outlast a change of preset, but not a change of game. */
function withOwnPuzzlesOf(before: RoomConfig, draft: ConfigDraft): ConfigDraft {
  const { game, hidden } = before;
  if (game.case !== draft.config.game.case) {
    if (!hidden?.puzzles) return draft;
    return withEdit(draft, ["hidden"], (config) => (config.hidden = { ...hidden, puzzles: 0 }));
  }
  const puzzles = game.value && "puzzles" in game.value ? game.value.puzzles : [];
  if (puzzles.length === 0 && !hidden?.puzzles) return draft;
  return withEdit(draft, ["rounds"], (config) => {
    Object.assign(config.game.value ?? {}, { puzzles });
    config.rounds = undefined;
  });
}

/** Replaces the game and all that the previous preset set. Other common options stay. */
export function withPreset(draft: ConfigDraft, preset: Preset): ConfigDraft {
  const { game } = create(RoomConfigSchema, preset.config);
  const changed = draft.changed.filter((path) => !readOption(draft.config, path).field.oneof);
  let next: ConfigDraft = {
    config: { ...draft.config, game },
    changed: [...changed, game.case ?? ""],
    preset,
  };
  for (const [path] of commonOptions(draft.preset)) next = withOption(next, path, undefined);
  for (const [path, value] of commonOptions(preset)) next = withOption(next, path, value);
  return withOwnPuzzlesOf(draft.config, next);
}

export function draftOfPreset(preset: Preset | undefined): ConfigDraft {
  return { config: create(RoomConfigSchema, preset?.config), changed: [], preset };
}

/** Each path once, without those of a game that has been replaced or is sent whole. */
export function changedFields({ config, changed }: ConfigDraft): string[] {
  const gameIsSentWhole = changed.includes(config.game.case ?? "");
  return [...new Set(changed)].filter((path) => !(gameIsSentWhole && path.includes(".")));
}
