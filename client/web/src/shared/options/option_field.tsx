// The control for one option. Its kind follows from the field's type in the proto.
import { ScalarType } from "@bufbuild/protobuf";
import { useId } from "preact/hooks";
import type { Option } from "../../games/game_ui";
import { TextField, Toggle } from "../../ui/fields";
import { t } from "../../ui/messages";
import { tableOf, withOption, type ConfigDraft } from "./config_draft";
import { readOption, usedValue, type OptionValue } from "./option_rules";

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

/** Nine digits always fit 32 bits. */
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
  option: { label, help, unset, choices },
  path,
  draft,
  onDraft,
}: OptionFieldProps) {
  const { field, value } = readOption(draft.config, path);
  const used = usedValue(tableOf(draft).rules, draft.config, path);
  const shared = { label, help, onValue: (next: OptionValue) => onDraft(withOption(draft, path, next)) };
  if (choices) return <Select<OptionValue> {...shared} choices={choices} value={used} />;
  if (field.scalar === ScalarType.BOOL) return <Toggle {...shared} value={Boolean(used)} />;
  const outOfRange =
    typeof value === "number" &&
    used !== undefined &&
    used !== value &&
    (used < value
      ? t("shared.options.the_most_is_limit", { limit: used })
      : t("shared.options.the_least_is_limit", { limit: used }));
  return (
    <TextField
      {...shared}
      help={outOfRange || help}
      inputmode="numeric"
      placeholder={used?.toString() ?? unset}
      value={String(value ?? "")}
      onValue={(text) =>
        shared.onValue(field.scalar === ScalarType.INT64 ? parseLongNumber(text) : parseNumber(text))
      }
    />
  );
}
