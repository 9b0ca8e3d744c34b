// The players by score, each with their progress in the round or their points from it.
import { gameOf } from "../../games/catalogue";
import type { Progress } from "../../games/game_ui";
import { Presence, RoomPhase, type Room, type Seat } from "../../generated/parlour/v1/room_pb";
import { Avatar } from "../../players/avatar";
import { TeamTable } from "../results/teams";
import { Fit } from "../../ui/fit";
import { isolated, t } from "../../ui/messages";

/** With more teams and players than this, names would be too small to read from the back of a room. */
const MAX_SHOWN = 8;

function noteOn(room: Room, { player, presence }: Seat): Progress | undefined {
  if (room.phase !== RoomPhase.ROUND) {
    const points = room.roundResult?.scores.find((score) => score.player?.id === player?.id)?.points;
    return points ? { text: isolated(`+${points}`), state: "done" } : undefined;
  }
  if (presence === Presence.AWAY) return { text: t("shared.projector.away"), state: "out" };
  return gameOf(room.config).progress(room, player?.id ?? "");
}

export function Standings({ room }: { room: Room }) {
  const rows = room.seats.map((seat) => ({ seat, note: noteOn(room, seat) }));
  const done = (row: (typeof rows)[number]) => Number(row.note?.state === "done");
  rows.sort((one, other) => other.seat.score - one.seat.score || done(other) - done(one));
  const shown = Math.max(0, MAX_SHOWN - room.teams.length);
  return (
    <section class="screen-column screen-panel screen-standings">
      <h2 class="eyebrow">{t("shared.projector.scores")}</h2>
      <Fit>
        <TeamTable teams={room.teams} />
        <ol class="stack tight">
          {rows.slice(0, shown).map(({ seat, note }) => (
            <li key={seat.player?.id} class="row nowrap">
              <Avatar player={seat.player} />
              <div class="grow">
                <strong class="truncate">{seat.player?.name}</strong>
                {note && <span class={`screen-note ${note.state}`}>{note.text}</span>}
              </div>
              <span key={seat.score} class="screen-score">
                {seat.score}
              </span>
            </li>
          ))}
        </ol>
        {shown > 0 && rows.length > shown && (
          <p class="muted centre">
            {t("shared.projector.and_count_more", {
              count: rows.length - shown,
            })}
          </p>
        )}
      </Fit>
    </section>
  );
}
