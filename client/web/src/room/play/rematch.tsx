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
  const asking = names(others.filter(({ wantsRematch }) => wantsRematch));
  const absent = names(others.filter(({ presence }) => presence !== Presence.HERE));
  return (
    <>
      {isHost ? <StartControls label={t("Rematch")} /> : own && <AskButton asked={own.wantsRematch} />}
      <p class="muted centre" role="status">
        {asking && `${asking} asked for a rematch. `}
        {isHost &&
          absent &&
          `Not here${room.config?.forChildren ? "" : ", so not rated in a rematch"}: ${absent}.`}
        {!isHost && `Waiting for ${room.host?.name} to start a rematch.`}
      </p>
    </>
  );
}
