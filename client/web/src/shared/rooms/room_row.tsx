// A link to a live room, in a list.
import { ChevronRight } from "lucide-preact";
import { isPlaying } from "../../api/room_facts";
import { gameOf } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import type { RoomSummary } from "../../generated/parlour/v1/room_service_pb";
import { t } from "../../ui/messages";

interface RoomRowProps {
  room: RoomSummary;
  /** By default it names the host. */
  note?: string;
  /** Replaces following the link. */
  onChoose?: () => void;
}

function activityOf(room: RoomSummary): string {
  if (room.deserted) return t("nobody is there now");
  return isPlaying(room) ? t("playing") : t("waiting to start");
}

export function RoomRow({
  room,
  note = t("Hosted by {name}", { name: room.host?.name }),
  onChoose,
}: RoomRowProps) {
  const game = gameOf(room.config);
  const content = (
    <>
      <GameBadge game={game} />
      <span class="grow">
        <b>
          {game.title} · <span dir="ltr">{room.code}</span>
        </b>
        <small>
          {note} · {t("{count, plural, one {# player} other {# players}}", { count: room.playerCount })} ·{" "}
          {activityOf(room)}
        </small>
      </span>
      <ChevronRight />
    </>
  );
  return (
    <li>
      {onChoose ? (
        <button type="button" class="link-row" onClick={onChoose}>
          {content}
        </button>
      ) : (
        <a class="link-row" href={`/${room.code}`}>
          {content}
        </a>
      )}
    </li>
  );
}
