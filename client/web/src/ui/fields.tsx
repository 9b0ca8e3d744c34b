// Labelled form controls.
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";

interface FieldProps<T> {
  label: string;
  help?: string;
  value: T;
  onValue: (value: T) => void;
}

type TextFieldProps = FieldProps<string> &
  Omit<JSX.InputHTMLAttributes<HTMLInputElement>, "value" | "label" | "autoFocus"> & { autoFocus?: boolean };

export function TextField({ label, help, onValue, autoFocus, ...rest }: TextFieldProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        ref={input}
        class="input"
        dir="auto"
        autocomplete="off"
        aria-describedby={help && `${id}-help`}
        onInput={(event) => onValue(event.currentTarget.value)}
        {...rest}
      />
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export function Toggle({ label, help, value, onValue }: FieldProps<boolean>) {
  const id = useId();
  return (
    <label class="toggle">
      <span>
        <span id={id}>{label}</span>
        {help && <small id={`${id}-help`}>{help}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-labelledby={id}
        aria-describedby={help && `${id}-help`}
        onChange={(event) => onValue(event.currentTarget.checked)}
      />
    </label>
  );
}

type SegmentedProps<T> = FieldProps<T> & { choices: readonly { value: T; label: string }[] };

/** Radio buttons side by side. */
export function Segmented<T>({ label, help, value, onValue, choices }: SegmentedProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segmented">
        {choices.map((choice) => (
          <label key={choice.label}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onValue(choice.value)}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}
