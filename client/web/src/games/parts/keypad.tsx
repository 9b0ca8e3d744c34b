// On-screen digit keys.
import { Delete } from "lucide-preact";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import "./parts.css";
import { playSound } from "./sound";

interface KeypadProps {
  /** The keys are from 0 to one less than this. */
  symbols: number;
  ruledOut?: readonly number[];
  /** Presses mark digits as ruled out, and do not enter them. */
  marking?: boolean;
  onPress: (digit: number) => void;
}

export function Keypad({ symbols, ruledOut = [], marking, onPress }: KeypadProps) {
  const keys = Array.from({ length: symbols }, (_, index) => (symbols === 10 ? (index + 1) % 10 : index));
  const columns = symbols > 10 ? "auto-fill" : symbols > 5 ? Math.ceil(symbols / 2) : symbols;
  return (
    <div
      class={`keypad ${marking ? "marking" : ""} ${symbols > 20 ? "scrolling" : ""}`}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(var(--touch), 1fr))` }}
      dir="ltr"
      role="group"
      aria-label={t("games.parts.keypad")}
    >
      {keys.map((digit) => (
        <Button
          key={digit}
          class={ruledOut.includes(digit) ? "ruled-out" : undefined}
          aria-label={ruledOut.includes(digit) ? t("games.parts.digit_ruled_out", { digit }) : undefined}
          onClick={() => {
            playSound("tap");
            onPress(digit);
          }}
        >
          {digit}
        </Button>
      ))}
    </div>
  );
}

export function DeleteKey({ onPress }: { onPress: () => void }) {
  return (
    <Button class="square" aria-label={t("games.parts.delete")} onClick={onPress}>
      <Delete />
    </Button>
  );
}
