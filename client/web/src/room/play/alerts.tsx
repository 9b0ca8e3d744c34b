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
  { value: undefined, label: t("Off") },
  { value: "topic", label: t("Push") },
  { value: "phone", label: t("SMS") },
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
    toast(kind ? t("Alerts are on.") : t("Alerts are off."));
    onClose();
  }

  return (
    <Dialog title={t("Alerts")} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(save);
        }}
      >
        <p>{game.alerts}</p>
        <Segmented label={t("Send by")} choices={WAYS} value={kind} onValue={setKind} />
        {kind && (
          <TextField
            label={kind === "phone" ? t("Phone number, with its country code") : t("ntfy topic")}
            dir="ltr"
            help={t("No other player sees it.")}
            inputmode={kind === "phone" ? "tel" : "text"}
            autocapitalize="none"
            required
            value={address}
            onValue={setAddress}
          />
        )}
        <ErrorNotice failure={failure} />
        <Button type="submit" variant="primary" busy={busy}>
          {t("Save")}
        </Button>
      </form>
    </Dialog>
  );
}
