// Asks the player what a step makes, in a room where the tiles do no arithmetic.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";

interface ResultFormProps {
  /** Such as "3 + 4". */
  sum: string;
  positiveOnly: boolean;
  onResult: (result: number) => void;
}

export function ResultForm({ sum, positiveOnly, onResult }: ResultFormProps) {
  const text = useSignal("");
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), [sum]);
  return (
    <form
      class="game-actions countdown-result"
      dir="ltr"
      onSubmit={(event) => {
        event.preventDefault();
        onResult(Number(text.value));
        text.value = "";
      }}
    >
      <b>{sum} =</b>
      <input
        ref={input}
        class="input"
        dir="ltr"
        aria-label={t("games.countdown.what_is_sum", { sum })}
        inputMode={positiveOnly ? "numeric" : "text"}
        pattern=" *-?[0-9]+ *"
        required
        autocomplete="off"
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <Button type="submit" variant="primary" class="countdown-submit">
        {t("games.countdown.check")}
      </Button>
    </form>
  );
}
