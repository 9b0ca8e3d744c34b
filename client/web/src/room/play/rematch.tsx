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
      {asked ? t("room.play.take_back_my_request") : t("room.play.ask_for_a_rematch")}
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
      t("room.play.names_asked_for_a", {
        count: asking.length,
        names: names(asking),
      }),
    isHost &&
      absent.length > 0 &&
      (room.config?.forChildren
        ? t("room.play.not_here_names", { names: names(absent) })
        : t("room.play.not_here_so_not", { names: names(absent) })),
    !isHost && t("room.play.waiting_for_name_to", { name: room.host?.name }),
  ];
  return (
    <>
      {isHost ? (
        <StartControls label={t("room.play.rematch")} />
      ) : (
        own && <AskButton asked={own.wantsRematch} />
      )}
      <p class="muted centre" role="status">
        {sentences.filter(Boolean).join(" ")}
      </p>
    </>
  );
}
