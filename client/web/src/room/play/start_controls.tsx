// What the host can do between matches: start one, or change the game.
import { Play, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { lazyDialog } from "../../ui/lazy_page";
import { t } from "../../ui/messages";
import { useRoom } from "./room_context";

const ChangeGameDialog = lazyDialog(async () => (await import("./change_game")).ChangeGameDialog);

export function StartControls({ label }: { label: string }) {
  const { commands } = useRoom();
  const { busy, run } = useCommand();
  const [changing, setChanging] = useState(false);
  return (
    <div class="start-controls">
      <Button variant="primary" size="large" busy={busy} onClick={() => run(commands.startMatch)}>
        <Play /> {label}
      </Button>
      <Button onClick={() => setChanging(true)}>
        <SlidersHorizontal /> {t("room.play.change_game")}
      </Button>
      {changing && <ChangeGameDialog onClose={() => setChanging(false)} />}
    </div>
  );
}
