// The control for one option. Its kind follows from the field's type in the proto.
import { ScalarType } from "@bufbuild/protobuf";
import { useId } from "preact/hooks";
import type { Option } from "../../games/game_ui";
import { TextField, Toggle } from "../../ui/fields";
import { readOption, withOption, type ConfigDraft, type OptionValue } from "./config_draft";

interface SelectProps<T> {
  label: string;
  help?: string;
  choices: { value: T; label: string }[];
  value: T | undefined;
  onValue: (value: T | undefined) => void;
}

export function Select<T>({ label, help, choices, value, onValue }: SelectProps<T>) {
  const id = useId();
  const selected = Math.max(
    0,
    choices.findIndex((choice) => choice.value === value),
  );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={selected}
        aria-describedby={help && `${id}-help`}
        onChange={(event) => onValue(choices[event.currentTarget.selectedIndex]?.value)}
      >
        {choices.map((choice, index) => (
          <option key={index} value={index}>
            {choice.label}
          </option>
        ))}
      </select>
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

/** Nine digits always fit the field. The server checks the real range. */
export function parseNumber(text: string): number | undefined {
  const digits = text.replace(/\D/g, "").slice(0, 9);
  return digits ? Number(digits) : undefined;
}

/** Eighteen digits always fit 64 bits. */
function parseLongNumber(text: string): bigint | undefined {
  const digits = text.replace(/\D/g, "").slice(0, 18);
  return digits ? BigInt(digits) : undefined;
}

interface OptionFieldProps {
  option: Option;
  path: string;
  draft: ConfigDraft;
  onDraft: (draft: ConfigDraft) => void;
}

export function OptionField({
  option: { label, help, usual, choices, excludes = [] },
  path,
  draft,
  onDraft,
}: OptionFieldProps) {
  const { field, value } = readOption(draft.config, path);
  const onValue = (next: OptionValue) => {
    let changed = withOption(draft, path, next);
    for (const other of next ? excludes : [])
      changed = withOption(changed, `${draft.config.game.case}.${other}`, undefined);
    onDraft(changed);
  };
  const shared = { label, help, onValue };
  if (choices) return <Select<OptionValue> {...shared} choices={choices} value={value} />;
  if (field.scalar === ScalarType.BOOL) {
    // A flag is optional in the proto only when it is on by default.
    return <Toggle {...shared} value={Boolean(value ?? field.proto.proto3Optional)} />;
  }
  return (
    <TextField
      {...shared}
      inputmode="numeric"
      placeholder={usual}
      value={String(value ?? "")}
      onValue={(text) =>
        onValue(field.scalar === ScalarType.INT64 ? parseLongNumber(text) : parseNumber(text))
      }
    />
  );
}
