// Builds a number from the keypad or a keyboard.
import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import type { Action } from "../../ui/hooks/use_action";
import { DeleteKey, Keypad } from "../parts/keypad";
import { MoveNotice } from "../parts/move_notice";
import { useKeys } from "../parts/use_keys";
import "./number.css";

interface NumberEntryProps {
  max: number;
  typed: Signal<string>;
  placeholder: string;
  masked?: boolean;
  /** A button to put beside Delete. */
  tool?: ComponentChildren;
  submitLabel: string;
  action: Action;
  onSubmit: (value: number) => Promise<unknown>;
}

export function NumberEntry({
  max,
  typed,
  placeholder,
  masked,
  tool,
  submitLabel,
  action,
  onSubmit,
}: NumberEntryProps) {
  const press = (digit: number) => {
    action.clearFailure();
    if (typed.value.length < String(max).length) typed.value += digit;
  };
  const erase = () => (typed.value = typed.value.slice(0, -1));
  const submit = () => {
    if (!typed.value || action.busy) return;
    const value = Number(typed.value);
    typed.value = "";
    action.run(() => onSubmit(value));
  };
  const control = useKeys<HTMLDivElement>((key) => {
    if (/^\d$/.test(key)) press(Number(key));
    else if (key === "Backspace") erase();
    else if (key === "Enter") submit();
    else return false;
    return true;
  });
  return (
    <div class="game-controls" ref={control} tabIndex={-1}>
      <div class="notice-holder">
        <p class="number-display" aria-live="polite">
          {typed.value ? <b>{masked ? "●".repeat(typed.value.length) : typed.value}</b> : placeholder}
        </p>
        <MoveNotice action={action} />
      </div>
      <Keypad symbols={10} onPress={press} />
      <div class="game-actions">
        {tool}
        <DeleteKey onPress={erase} />
        <Button variant="primary" class="grow" disabled={!typed.value} busy={action.busy} onClick={submit}>
          {submitLabel}
        </Button>
      </div>
    </div>
  );
}
