// A class discusses a round: its ways are listed, and one or two go on the board a step at a time.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { Button } from "../../ui/button";
import { Fit } from "../../ui/fit";
import { isolated, t } from "../../ui/messages";
import "./ways_board.css";

const MOST_ON_BOARD = 2;

export interface Way {
  /** Unique in the list, and with no name in it. */
  title: string;
  /** A few words that help to choose it. */
  note: string;
  players: (Player | undefined)[];
  /** Called only when the way goes on the board. */
  steps: () => ComponentChildren[];
}

function WayOnBoard({ way, named }: { way: Way; named: boolean }) {
  const steps = useMemo(way.steps, [way.title]);
  const [shown, setShown] = useState(1);
  const done = shown >= steps.length;
  return (
    <section class="way-card" aria-label={way.title}>
      <h3>{way.title}</h3>
      {named && <p>{way.players.map((player) => isolated(player?.name ?? "")).join(", ")}</p>}
      <Fit largestEm={1.8}>
        <ol aria-label={t("games.parts.steps")} aria-live="polite">
          {steps.slice(0, shown).map((step, index) => (
            <li key={index}>{step}</li>
          ))}
        </ol>
      </Fit>
      {steps.length > 1 && (
        <Button
          size="small"
          variant={done ? "quiet" : "primary"}
          onClick={() => setShown(done ? 1 : shown + 1)}
        >
          {done ? t("games.parts.from_the_start") : t("games.parts.next_step")}
        </Button>
      )}
    </section>
  );
}

/** `children` says what the puzzle was. Names stay hidden until somebody asks for them. */
export function WaysBoard({ ways, children }: { ways: Way[]; children: ComponentChildren }) {
  const [chosen, setChosen] = useState<string[]>([]);
  const [named, setNamed] = useState(false);
  const toggle = (title: string) =>
    setChosen(
      chosen.includes(title)
        ? chosen.filter((other) => other !== title)
        : [...chosen, title].slice(-MOST_ON_BOARD),
    );
  const onBoard = chosen.flatMap((title) => ways.filter((way) => way.title === title));
  return (
    <div class="ways-board">
      <div class="row spread nowrap">
        <h3>{children}</h3>
        {ways.some(({ players }) => players.length > 0) && (
          <Button size="small" variant="quiet" onClick={() => setNamed(!named)}>
            {named ? t("games.parts.hide_names") : t("games.parts.show_names")}
          </Button>
        )}
      </div>
      <ul class="ways-list" aria-label={t("games.parts.ways")}>
        {ways.map(({ title, note }) => (
          <li key={title}>
            <button type="button" aria-pressed={chosen.includes(title)} onClick={() => toggle(title)}>
              <b>{title}</b> <small>{note}</small>
            </button>
          </li>
        ))}
      </ul>
      <div class="ways-shown">
        {onBoard.length === 0 && (
          <p class="muted">
            {ways.length > 0 ? t("games.parts.choose_one_or_two") : t("games.parts.nobody_tried")}
          </p>
        )}
        {onBoard.map((way) => (
          <WayOnBoard key={way.title} way={way} named={named} />
        ))}
      </div>
    </div>
  );
}
