// A field for working or a declaration. Typing a digit anywhere on the page starts it.
import type { Signal } from "@preact/signals";
import { Button } from "../../ui/button";
import { useKeys } from "../parts/use_keys";

interface TypedAnswerProps {
  label: string;
  submitLabel: string;
  numeric?: boolean;
  text: Signal<string>;
  busy: boolean;
  /** The text is empty for somebody who has only tapped tiles. */
  onSubmit: (text: string) => void;
}

export function TypedAnswer({ label, submitLabel, numeric, text, busy, onSubmit }: TypedAnswerProps) {
  const input = useKeys<HTMLInputElement>((key) => {
    if (!/^[\d(]$/.test(key)) return false;
    text.value += key;
    return true;
  });
  return (
    <form
      class="game-actions"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) onSubmit(text.value.trim());
      }}
    >
      <input
        ref={input}
        class="input"
        dir="ltr"
        aria-label={label}
        placeholder={label}
        inputMode={numeric ? "numeric" : "text"}
        pattern={numeric ? "[0-9]{1,9}" : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterKeyHint="send"
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <Button
        type="submit"
        class="countdown-submit"
        variant={text.value ? "primary" : "secondary"}
        busy={busy}
      >
        {submitLabel}
      </Button>
    </form>
  );
}
