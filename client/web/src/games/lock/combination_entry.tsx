// Builds a combination from the keypad or a keyboard.
import { useSignal, type Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import type { Action } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { DeleteKey, Keypad } from "../parts/keypad";
import { MoveNotice } from "../parts/move_notice";
import { useKeys } from "../parts/use_keys";
import { Windows } from "./padlock";

interface EntryProps {
  shape: { digits: number; symbols: number };
  entered: Signal<number[]>;
  masked?: boolean;
  ruledOut?: readonly number[];
  /** If present, keys mark digits and do not enter them. */
  onMark?: (digit: number) => void;
  /** A button to put beside Delete. */
  tool: ComponentChildren;
  submitLabel: string;
  /** Digits may be prepared, but not sent. */
  held?: boolean;
  action: Action;
  onSubmit: (digits: number[]) => Promise<unknown>;
}

export function CombinationEntry(props: EntryProps) {
  const { shape, entered, masked, onMark, action } = props;
  // With more than ten symbols, a typed figure may be the first of two.
  const mayExtend = useSignal(false);
  const ready = () => entered.value.length === shape.digits && !props.held;

  const press = (digit: number) => {
    mayExtend.value = false;
    action.clearFailure();
    if (onMark) onMark(digit);
    else if (entered.value.length < shape.digits) entered.value = [...entered.value, digit];
  };
  const erase = () => {
    mayExtend.value = false;
    action.clearFailure();
    entered.value = entered.value.slice(0, -1);
  };
  const submit = () => {
    mayExtend.value = false;
    if (ready() && !action.busy) action.run(() => props.onSubmit(entered.value));
  };
  const type = (figure: number) => {
    const extended = (entered.value[entered.value.length - 1] ?? 0) * 10 + figure;
    if (mayExtend.value && extended < shape.symbols) {
      erase();
      press(extended);
    } else if (figure < shape.symbols) {
      const before = entered.value;
      press(figure);
      mayExtend.value = shape.symbols > 10 && entered.value !== before;
    }
  };
  const control = useKeys<HTMLDivElement>((key) => {
    if (/^\d$/.test(key)) type(Number(key));
    else if (key === "Backspace") erase();
    else if (key === "Enter") submit();
    else if (mayExtend.value && " ,-".includes(key)) mayExtend.value = false;
    else return false;
    return true;
  });

  const faces = masked ? entered.value.map(() => "●") : entered.value;
  return (
    <div class="game-controls" ref={control} tabIndex={-1}>
      <div class="notice-holder" aria-live="polite">
        <Windows length={shape.digits} faces={faces} cursor={faces.length} />
        {onMark && <p class="notice">{t("games.lock.tap_digits_to_cross")}</p>}
        <MoveNotice action={action} />
      </div>
      <Keypad
        symbols={shape.symbols}
        ruledOut={props.ruledOut}
        marking={onMark !== undefined}
        onPress={press}
      />
      <div class="game-actions lock-actions">
        {props.tool}
        <DeleteKey onPress={erase} />
        <Button variant="primary" class="grow" disabled={!ready()} busy={action.busy} onClick={submit}>
          {props.submitLabel}
        </Button>
      </div>
    </div>
  );
}
