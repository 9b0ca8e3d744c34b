// The moment at which a player solves the puzzle.
import { Star } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Confetti } from "../../ui/confetti";
import "./parts.css";

export function Celebration({ children }: { children: ComponentChildren }) {
  return (
    <div class="celebration notice good" role="status">
      <Confetti />
      <Star />
      <p>{children}</p>
      <Star />
    </div>
  );
}
