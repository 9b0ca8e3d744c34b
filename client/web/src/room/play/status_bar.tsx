// The status line and the clock, which stay in view, and the messages that hang below them.
import { useEffect } from "preact/hooks";
import { isPlaying } from "../../api/room_facts";
import type { Status } from "../../games/game_ui";
import { playSound } from "../../games/parts/sound";
import { RoomPhase } from "../../generated/parlour/v1/room_pb";
import { Clock } from "../../shared/rooms/clock";
import { OwnerNotice } from "../../shared/rooms/owner_notice";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { useTitle } from "../../ui/page";
import { PlacedToasts } from "../../ui/toast";
import { Missed, Reconnecting } from "./absence_notices";
import { useRoom } from "./room_context";
import { roomStatus } from "./status";

function ResumeButton() {
  const { commands } = useRoom();
  const { busy, run } = useCommand();
  return (
    <Button variant="primary" size="small" busy={busy} onClick={() => run(commands.resumeMatch)}>
      {t("room.play.resume")}
    </Button>
  );
}

export function StatusBar({ status }: { status?: Status }) {
  const state = useRoom();
  const { room, session, isHost } = state;
  const { text, active } = status ?? roomStatus(state);
  const title = active
    ? t("room.play.your_move_in_code", { code: room.code })
    : t("room.play.room_code", { code: room.code });
  useTitle(
    room.waiting.length > 0
      ? t("room.play.waiting_title", {
          count: room.waiting.length,
          title,
        })
      : title,
  );
  useEffect(() => {
    if (active) playSound("turn");
    else if (room.phase === RoomPhase.MATCH_OVER) playSound("win");
  }, [active, room.phase]);
  return (
    <div class={active ? "status-bar active" : "status-bar"}>
      <div class="row spread nowrap">
        <p class="status-text grow" role="status">
          {text}
        </p>
        {isHost && room.paused && isPlaying(room) && <ResumeButton />}
      </div>
      <Clock deadline={session.deadline.value} calm={!active} />
      <div class={room.phase === RoomPhase.ROUND ? "status-notes floating" : "status-notes"}>
        <Reconnecting />
        <OwnerNotice session={session} />
        <Missed />
        <div class="status-toasts">
          <PlacedToasts />
        </div>
      </div>
    </div>
  );
}
