// A link to a live room, in a list.
import { ChevronRight } from "lucide-preact";
import { isPlaying } from "../../api/room_facts";
import { gameOf } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import { RoomPhase } from "../../generated/parlour/v1/room_pb";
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
  if (room.deserted) return t("shared.rooms.nobody_is_there_now");
  if (room.phase === RoomPhase.MATCH_OVER) return t("shared.rooms.match_over");
  return isPlaying(room) ? t("shared.rooms.playing") : t("shared.rooms.waiting_to_start");
}

export function RoomRow({
  room,
  note = t("shared.rooms.hosted_by", { name: room.host?.name }),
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
          {note} · {t("shared.rooms.players", { count: room.playerCount })} · {activityOf(room)}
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
