// Confetti that falls once, inside the nearest positioned element.
import "./confetti.css";
import { toneOf } from "./tone";

const PIECES = 28;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          class={`tone-${toneOf(String(index))}`}
          style={{ left: `${(index * 37) % 100}%`, animationDelay: `${((index * 7) % 13) / 10}s` }}
        />
      ))}
    </div>
  );
}
