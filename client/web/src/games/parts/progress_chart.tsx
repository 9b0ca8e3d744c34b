// How everyone is doing, for those who are watching.
import { Check, X } from "lucide-preact";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { Avatar } from "../../players/avatar";
import { t } from "../../ui/messages";
import type { Progress } from "../game_ui";
import "./parts.css";

const MAX_MARKS = 24;
/** With more players than this, a row each would not fit a projector. */
const MAX_ROWS = 6;

export interface ProgressRow extends Progress {
  player?: Player;
  /** Drawn as one mark each. */
  tries?: number;
}

export function ProgressChart({ rows }: { rows: readonly ProgressRow[] }) {
  if (rows.length === 0) return null;
  if (rows.length > MAX_ROWS) return <Crowd rows={rows} />;
  return (
    <ul class="progress-chart" aria-label={t("games.parts.progress")}>
      {rows.map(({ player, text, state, tries = 0 }) => (
        <li key={player?.id} data-state={state}>
          <Avatar player={player} />
          <div class="grow">
            <div class="row spread nowrap">
              <b class="truncate">{player?.name}</b>
              <span class="progress-chart-text">
                {state === "done" && <Check />}
                {state === "out" && <X />}
                {text}
              </span>
            </div>
            <div class="progress-chart-marks" aria-hidden="true">
              {Array.from({ length: Math.min(tries, MAX_MARKS) }, (_, index) => (
                <i key={index} />
              ))}
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}

function Crowd({ rows }: { rows: readonly ProgressRow[] }) {
  const count = rows.filter(({ state }) => state === "done").length;
  return (
    <div class="stack tight centre">
      <h2>
        {t("games.parts.count_of_total_have", {
          count,
          total: rows.length,
        })}
      </h2>
      <ul class="progress-crowd" aria-label={t("games.parts.progress")}>
        {rows.map(({ player, text, state }) => (
          <li key={player?.id} data-state={state}>
            {state === "done" && <Check />}
            {state === "out" && <X />}
            <b class="truncate">{player?.name}</b>
            <span class="visually-hidden">{text}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
