// The host's part of the menu.
import { Pause, Play, SkipForward, Square } from "lucide-preact";
import { useState } from "preact/hooks";
import { isPlaying, isQuickMatch } from "../../api/room_facts";
import { RoomPhase } from "../../generated/parlour/v1/room_pb";
import { AdmitGuestsToggle, PolicyFields, type Policy } from "../../shared/options/policy_fields";
import { Button } from "../../ui/button";
import { Toggle } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { AddBot } from "./add_bot";
import { useRoom } from "./room_context";

export function HostControls({ onEndMatch, onDone }: { onEndMatch: () => void; onDone: () => void }) {
  const { room, rooms, commands, sharers } = useRoom();
  // The menu covers the game, so it ends only the round that was in play when it opened.
  const [{ endRound }] = useState(commands);
  const { busy, failure, run } = useAction();
  const request = { room: room.id };
  const togglePause = room.paused ? commands.resumeMatch : commands.pauseMatch;
  const changePolicy = (policy: Policy) => run(() => rooms.updateRoom({ ...request, policy }));
  return (
    <section class="host-controls stack">
      <h3 class="eyebrow">{t("room.play.host")}</h3>
      {isPlaying(room) && (
        <div class="button-grid">
          <Button busy={busy} onClick={() => run(() => togglePause().then(onDone))}>
            {room.paused ? <Play /> : <Pause />} {room.paused ? t("room.play.resume") : t("room.play.pause")}
          </Button>
          {room.phase === RoomPhase.ROUND && !isQuickMatch(room) && (
            <Button busy={busy} onClick={() => run(() => endRound().then(onDone))}>
              <SkipForward /> {t("room.play.end_round")}
            </Button>
          )}
          <Button variant="danger" onClick={onEndMatch}>
            <Square /> {t("room.play.end_match")}
          </Button>
        </div>
      )}
      <AddBot />
      {!sharers && (
        <>
          <PolicyFields policy={room.policy ?? {}} onChange={changePolicy} />
          {room.group && <AdmitGuestsToggle policy={room.policy ?? {}} onChange={changePolicy} />}
          <Toggle
            label={t("room.play.close_to_newcomers")}
            help={t("room.play.only_those_who_have")}
            value={room.closedToNewcomers}
            onValue={(closedToNewcomers) => run(() => rooms.updateRoom({ ...request, closedToNewcomers }))}
          />
        </>
      )}
      <ErrorNotice failure={failure} />
    </section>
  );
}
