// The room's menu, and the dialogs that it leads to.
import { Bell, BookOpen, LogOut, QrCode, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { isArranged } from "../../api/room_facts";
import { setSound, soundOn } from "../../games/parts/sound";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { Dialog } from "../../ui/dialogs/dialog";
import { Toggle } from "../../ui/fields";
import { LanguageChoice } from "../../ui/language_choice";
import { t } from "../../ui/messages";
import { newPlayerPath } from "../../ui/navigation";
import { AlertsDialog } from "./alerts";
import { purposeOf } from "./arranged";
import { forfeitWarning } from "./forfeit";
import { HostControls } from "./host_controls";
import { Invitation } from "./invitation";
import { useRoom } from "./room_context";
import { Rules } from "./rules";
import { useLeave } from "./use_leave";

type Screen = "menu" | "rules" | "invite" | "alerts" | "end" | "leave";

function MainMenu({ show, onClose }: { show: (screen: Screen) => void; onClose: () => void }) {
  const { room, game, isHost, isSeated, sharers } = useRoom();
  const invites = !sharers && !isArranged(room);
  return (
    <Dialog title={purposeOf(room)?.title ?? t("Room {code}", { code: room.code })} onClose={onClose}>
      <div class="button-grid">
        <Button onClick={() => show("rules")}>
          <BookOpen /> {t("Rules")}
        </Button>
        {invites && (
          <Button onClick={() => show("invite")}>
            <QrCode /> {t("Invite")}
          </Button>
        )}
        {game.alerts && isSeated && invites && (
          <Button onClick={() => show("alerts")}>
            <Bell /> {t("Alerts")}
          </Button>
        )}
        <Button variant="danger" onClick={() => show("leave")}>
          <LogOut /> {t("Leave room")}
        </Button>
      </div>
      {invites && (
        <a class="button" href={newPlayerPath(room.code)} target="_blank" onClick={onClose}>
          <UserPlus /> {t("Join as somebody else")}
        </a>
      )}
      <Toggle label={t("Sound")} value={soundOn.value} onValue={setSound} />
      <LanguageChoice label={t("Language")} />
      {isHost && <HostControls onEndMatch={() => show("end")} onDone={onClose} />}
    </Dialog>
  );
}

function EndMatchDialog({ onClose }: { onClose: () => void }) {
  const { room, commands } = useRoom();
  const [{ endMatch }] = useState(commands);
  return (
    <ConfirmDialog
      title={t("End the match?")}
      text={
        forfeitWarning(room) ??
        (room.config?.forChildren
          ? t("The scores stand as they are.")
          : t("The scores stand as they are, and the match counts for no rating."))
      }
      action={t("End match")}
      onConfirm={endMatch}
      onClose={onClose}
    />
  );
}

export function Menu({ onClose }: { onClose: () => void }) {
  const { room, isSeated, sharers } = useRoom();
  const [screen, setScreen] = useState<Screen>("menu");
  const leave = useLeave();

  switch (screen) {
    case "menu":
      return <MainMenu show={setScreen} onClose={onClose} />;
    case "rules":
      return (
        <Dialog title={t("How to play")} onClose={onClose}>
          <Rules />
        </Dialog>
      );
    case "invite":
      return (
        <Dialog title={t("Invite players")} onClose={onClose}>
          <Invitation />
        </Dialog>
      );
    case "alerts":
      return <AlertsDialog onClose={onClose} />;
    case "end":
      return <EndMatchDialog onClose={onClose} />;
    case "leave":
      return (
        <ConfirmDialog
          title={t("Leave the room?")}
          text={
            sharers
              ? t("Everyone at this device gives up their seat.")
              : isSeated
                ? (purposeOf(room)?.leaving ??
                  forfeitWarning(room) ??
                  t("You give up your seat. To keep it, just close this page."))
                : t("You stop watching.")
          }
          action={t("Leave room")}
          onConfirm={leave}
          onClose={onClose}
        />
      );
  }
}
