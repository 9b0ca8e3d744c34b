// The way to another match: the host starts it, and any other player can ask for it.
import { entryOf } from "../../games/parts/players";
import { Presence } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { listNames } from "../../ui/words";
import { useRoom } from "./room_context";
import { StartControls } from "./start_controls";

function AskButton({ asked }: { asked: boolean }) {
  const { commands } = useRoom();
  const { busy, run } = useCommand();
  return (
    <Button
      variant={asked ? "secondary" : "primary"}
      size="large"
      busy={busy}
      onClick={() => run(() => commands.askForRematch(asked))}
    >
      {asked ? t("Take back my request") : t("Ask for a rematch")}
    </Button>
  );
}

export function Rematch() {
  const { room, login, isHost } = useRoom();
  const own = entryOf(room.seats, login.id);
  const others = room.seats.filter((seat) => seat !== own);
  const names = (seats: typeof others) => listNames(seats.map(({ player }) => player?.name ?? ""));
  const asking = others.filter(({ wantsRematch }) => wantsRematch);
  const absent = others.filter(({ presence }) => presence !== Presence.HERE);
  const sentences = [
    asking.length > 0 &&
      t("{count, plural, one {{names} asked for a rematch.} other {{names} asked for a rematch.}}", {
        count: asking.length,
        names: names(asking),
      }),
    isHost &&
      absent.length > 0 &&
      (room.config?.forChildren
        ? t("Not here: {names}.", { names: names(absent) })
        : t("Not here, so not rated in a rematch: {names}.", { names: names(absent) })),
    !isHost && t("Waiting for {name} to start a rematch.", { name: room.host?.name }),
  ];
  return (
    <>
      {isHost ? <StartControls label={t("Rematch")} /> : own && <AskButton asked={own.wantsRematch} />}
      <p class="muted centre" role="status">
        {sentences.filter(Boolean).join(" ")}
      </p>
    </>
  );
}
