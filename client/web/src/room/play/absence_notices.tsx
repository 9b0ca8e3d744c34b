// What the viewer is told about their own connection: that it is lost, and then what they missed.
import { X } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { isQuickMatch, isTraining } from "../../api/room_facts";
import { RoomPhase } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { describeMissed } from "./missed";
import { useRoom, type RoomState } from "./room_context";

function whatIsAtStake({ room, isSeated }: RoomState): string {
  if (!isSeated || isTraining(room)) return "";
  if (isQuickMatch(room) && room.match === 0) return t("room.play.the_match_may_start");
  const timed = room.phase === RoomPhase.ROUND && room.timeLeftMs !== undefined && !room.paused;
  return timed ? t("room.play.the_clock_is_still") : t("room.play.you_keep_your_seat");
}

export function Reconnecting() {
  const state = useRoom();
  return (
    <div role="alert">
      {state.session.connection.value === "reconnecting" && (
        <p class="reconnecting">
          <span class="spinner" aria-hidden="true" />
          {t("room.play.reconnecting")} {whatIsAtStake(state)}
        </p>
      )}
    </div>
  );
}

export function Missed() {
  const { session, you, isSeated } = useRoom();
  const gap = session.gap.value;
  const events = session.events.value;
  const [dismissed, setDismissed] = useState<bigint>();
  const text = useMemo(() => {
    const missed = gap ? events.filter(({ revision }) => revision > gap.after && revision <= gap.upTo) : [];
    return describeMissed(missed, isSeated ? you : undefined);
  }, [gap, events]);
  return (
    <div role="status">
      {text && gap && gap.upTo !== dismissed && (
        <div class="missed notice row nowrap">
          <p class="grow">{text}</p>
          <Button
            variant="quiet"
            size="icon"
            aria-label={t("room.play.dismiss")}
            onClick={() => setDismissed(gap.upTo)}
          >
            <X />
          </Button>
        </div>
      )}
    </div>
  );
}
