// A page for the projector that goes through numbered puzzles.
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { gameOf } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { Controls } from "../../shared/projector/controls";
import "../../shared/projector/projector.css";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { useTitle } from "../../ui/page";

interface BoardFrameProps {
  config: RoomConfig;
  /** From 1. */
  number: number;
  count: number;
  onNumber: (number: number) => void;
  /** Between the buttons for the previous and the next puzzle. */
  buttons?: ComponentChildren;
  children: ComponentChildren;
}

/** Close leads to a page that has no answers or marks on it, because the class is still watching. */
export function BoardFrame({ config, number, count, onNumber, buttons, children }: BoardFrameProps) {
  const game = gameOf(config);
  useTitle(config.title);
  return (
    <div class={`screen banner tone-${game.tone}`}>
      <header class="screen-header">
        <GameBadge game={game} />
        <div class="grow">
          <h1>
            <bdi>{config.title}</bdi>
          </h1>
          <p class="muted" aria-live="polite">
            {t("teach.parts.puzzle_number_of_count", { number, count })}
          </p>
        </div>
        <Controls />
        <a class="button small" href="/teach">
          {t("teach.parts.close")}
        </a>
      </header>
      <main class="screen-column grow">
        {children}
        <div class="row spread">
          <Button size="small" disabled={number === 1} onClick={() => onNumber(number - 1)}>
            <ChevronLeft /> {t("teach.parts.previous")}
          </Button>
          <div class="row">{buttons}</div>
          <Button size="small" disabled={number === count} onClick={() => onNumber(number + 1)}>
            {t("teach.parts.next_puzzle")} <ChevronRight />
          </Button>
        </div>
      </main>
    </div>
  );
}
