// A game's icon on its colour. It is decorative, and sized in em.
import type { GameUi } from "./game_ui";

export function GameBadge({ game }: { game: GameUi }) {
  return (
    <span class={`game-badge tone-${game.tone}`} aria-hidden="true">
      <game.Icon />
    </span>
  );
}
