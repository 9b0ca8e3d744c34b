// The latest notice from the server's owner. It stays until the viewer dismisses it.
import { signal } from "@preact/signals";
import { Megaphone, X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { RoomSession } from "../../api/room_session";
import { tabStorage } from "../../ui/storage";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { formatDate } from "../../ui/words";
import "./owner_notice.css";

const dismissed = signal(tabStorage.read<string>("dismissed-notice"));

function dismiss(key: string): void {
  tabStorage.write("dismissed-notice", key);
  dismissed.value = key;
}

/** Somebody who comes later sees the notice too, so it says when it was sent. */
function sentAt(unixTimeMs: bigint): string {
  const time = new Date(Number(unixTimeMs));
  const today = time.toDateString() === new Date().toDateString();
  return formatDate(time, { dateStyle: today ? undefined : "medium", timeStyle: "short" });
}

export function OwnerNotice({ session }: { session: RoomSession }) {
  const events = session.events.value;
  const event = useMemo(() => events.filter(({ kind }) => kind.case === "notice").pop(), [events]);
  const key = `${session.room.value.id}/${event?.revision}`;
  if (event?.kind.case !== "notice" || key === dismissed.value) return null;
  return (
    <div key={key} class="owner-notice row nowrap" role="alert">
      <Megaphone />
      <p class="grow">
        <small>{t("shared.rooms.from_the_servers_owner", { time: sentAt(event.unixTimeMs) })}</small>
        <b>
          <bdi>{event.kind.value.text}</bdi>
        </b>
      </p>
      <Button
        variant="quiet"
        size="icon"
        aria-label={t("shared.rooms.dismiss_the_notice")}
        onClick={() => dismiss(key)}
      >
        <X />
      </Button>
    </div>
  );
}
