// Reads a config by the server's rules for its options, which options.proto describes.
import type { DescField } from "@bufbuild/protobuf";
import { reflect, type ReflectMessage } from "@bufbuild/protobuf/reflect";
import { OptionEffect, type OptionRule } from "../../generated/parlour/v1/options_pb";
import { RoomConfigSchema, type RoomConfig } from "../../generated/parlour/v1/room_pb";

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
  if (!field)
    throw new Error(
      // Not for players.
      `A room has no option ${path}.`,
    );
  return { message, field };
}

export function readOption(config: RoomConfig, path: string): { field: DescField; value: OptionValue } {
  const { message, field } = locate(config, path);
  return { field, value: message.isSet(field) ? (message.get(field) as OptionValue) : undefined };
}

export function writeOption(config: RoomConfig, path: string, value: OptionValue): void {
  const { message, field } = locate(config, path);
  if (value === undefined) message.clear(field);
  else message.set(field, value);
}

/** The rule that applies to the option in this config, if any does. */
export function ruleFor(rules: OptionRule[], config: RoomConfig, path: string): OptionRule | undefined {
  return rules.find(
    ({ option, whenOption, whenValue, whenNot }) =>
      option === path &&
      (!whenOption || ((usedValue(rules, config, whenOption) ?? 0) === whenValue) !== whenNot),
  );
}

/** The rule leaves the host no choice. */
export function isFixed(rule: OptionRule | undefined): boolean {
  return rule !== undefined && rule.effect !== OptionEffect.RANGE;
}

/** The value that a room would have: the host's or the default, brought within the option's range. */
export function usedValue(rules: OptionRule[], config: RoomConfig, path: string): number | undefined {
  const rule = ruleFor(rules, config, path);
  if (isFixed(rule)) return rule?.defaultValue;
  const { field, value: given } = readOption(config, path);
  const value = given === undefined ? rule?.defaultValue : Number(given);
  if (value === undefined || !rule || field.enum) return value;
  const limit = rule.atMostOption ? usedValue(rules, config, rule.atMostOption) : undefined;
  return Math.max(rule.least, Math.min(value, rule.most, limit ?? Infinity));
}
