// Lets a player say where the game's alerts should go.
import { useState } from "preact/hooks";
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { AlertDestination } from "../../generated/parlour/v1/player_pb";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialogs/dialog";
import { Segmented, TextField } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { useRoom } from "./room_context";

type Way = AlertDestination["way"];

const WAYS = [
  { value: undefined, label: t("room.play.off") },
  { value: "topic", label: t("room.play.push") },
  { value: "phone", label: t("room.play.sms") },
] as const;

function savedWay(events: readonly Event[], me: string): Way | undefined {
  let way: Way | undefined;
  for (const { kind, player } of events) {
    if (kind.case === "alertsSet" && player?.id === me) way = kind.value.destination?.way;
  }
  return way;
}

export function AlertsDialog({ onClose }: { onClose: () => void }) {
  const { room, rooms, game, session, login } = useRoom();
  const saved = savedWay(session.events.value, login.id);
  const [kind, setKind] = useState(saved?.case);
  const [address, setAddress] = useState(saved?.value ?? "");
  const { busy, failure, run } = useAction();

  async function save() {
    await rooms.setAlerts({
      room: room.id,
      destination: kind ? { way: { case: kind, value: address } } : {},
    });
    toast(kind ? t("room.play.alerts_are_on") : t("room.play.alerts_are_off"));
    onClose();
  }

  return (
    <Dialog title={t("room.play.alerts")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        <p>{game.alerts}</p>
        <Segmented label={t("room.play.send_by")} choices={WAYS} value={kind} onValue={setKind} />
        {kind && (
          <TextField
            label={kind === "phone" ? t("room.play.phone_number_with_its") : t("room.play.ntfy_topic")}
            dir="ltr"
            help={t("room.play.no_other_player_sees")}
            inputmode={kind === "phone" ? "tel" : "text"}
            autocapitalize="none"
            required
            value={address}
            onValue={setAddress}
          />
        )}
        <ErrorNotice failure={failure} />
        <Button type="submit" variant="primary" busy={busy}>
          {t("room.play.save")}
        </Button>
      </form>
    </Dialog>
  );
}
