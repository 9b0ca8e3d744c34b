// How each player did in a finished round, with their points.
import { useSignal } from "@preact/signals";
import { ChevronDown, Lightbulb } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Player } from "../../generated/parlour/v1/player_pb";
import { Avatar } from "../../players/avatar";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { duration } from "../../ui/words";
import type { RevealProps } from "../game_ui";
import { Celebration } from "./celebration";
import "./parts.css";
import { entryOf } from "./players";

const SHOWN_AT_FIRST = 5;
const SHOWN_IF_BRIEF = 3;

export interface ResultRow {
  player: Player | undefined;
  /** A few words under the name, such as "Opened in 3". */
  outcome: string;
  succeeded: boolean;
  /** Such as the player's working. */
  note?: string;
  /** Something to learn from it, such as how it could have been finished. */
  remark?: string;
  /** How long they took. It is shown if theirs is the only result, with nothing else to compare it to. */
  timeMs?: number;
  /** Shown when the row is opened, such as all the player's tries. */
  details?: ComponentChildren;
}

/** Rows are ordered by points, and otherwise as given. The viewer's own is always among those shown. */
export function Results({ round: { result, me, brief }, rows }: { round: RevealProps; rows: ResultRow[] }) {
  const showAll = useSignal(false);
  if (rows.length === 0) return null;
  const limit = brief ? SHOWN_IF_BRIEF : SHOWN_AT_FIRST;
  // One more row takes no more room than saying that there is one more.
  const allFit = showAll.value || rows.length <= limit + 1;
  const shown = rows
    .map((row) => ({
      ...row,
      points: entryOf(result.scores, row.player?.id)?.points ?? 0,
      hints: result.hinted.filter(({ id }) => id === row.player?.id).length,
    }))
    .sort((one, other) => other.points - one.points)
    .filter(({ player }, index) => allFit || index < limit || player?.id === me);
  const left = rows.length - shown.length;
  return (
    <div class="stack tight">
      {entryOf(rows, me)?.succeeded && <Celebration>{t("games.parts.you_did_it")}</Celebration>}
      <ul class="game-results" aria-label={t("games.parts.results_of_the_round")}>
        {shown.map((row, index) => (
          <Row
            key={index}
            {...row}
            details={!brief && row.details}
            remark={brief ? undefined : row.remark}
            timeMs={rows.length === 1 ? row.timeMs : undefined}
          />
        ))}
      </ul>
      {left > 0 && brief && <p class="muted centre">{t("games.parts.and_count_more", { count: left })}</p>}
      {left > 0 && !brief && (
        <Button variant="quiet" size="small" onClick={() => (showAll.value = true)}>
          {t("games.parts.show_count_more", { count: left })}
        </Button>
      )}
    </div>
  );
}

function Row({
  player,
  outcome,
  succeeded,
  note,
  remark,
  timeMs,
  details,
  points,
  hints,
}: ResultRow & { points: number; hints: number }) {
  const line = (
    <>
      <Avatar player={player} />
      <span class="grow">
        <b class="truncate">
          <bdi>{player?.name}</bdi>
        </b>{" "}
        <small class={succeeded ? "succeeded" : undefined}>{outcome}</small> {note && <small>{note}</small>}
        {remark && <small>{remark}</small>}
        {timeMs !== undefined && (
          <small>{t("games.parts.took_duration", { duration: duration(timeMs / 1000) })}</small>
        )}
        {hints > 0 && (
          <small class="game-hints">
            <Lightbulb /> {t("games.parts.took_hints", { count: hints })}
          </small>
        )}
      </span>
      {points > 0 && (
        <b class="game-points" dir="ltr">
          +{points}
        </b>
      )}
    </>
  );
  if (!details) return <li class="row nowrap">{line}</li>;
  return (
    <li>
      <details>
        <summary class="row nowrap">
          {line}
          <ChevronDown />
        </summary>
        {details}
      </details>
    </li>
  );
}
