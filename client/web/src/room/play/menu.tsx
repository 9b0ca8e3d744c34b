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
    <Dialog title={purposeOf(room)?.title ?? t("room.play.room_code", { code: room.code })} onClose={onClose}>
      <div class="button-grid">
        <Button onClick={() => show("rules")}>
          <BookOpen /> {t("room.play.rules")}
        </Button>
        {invites && (
          <Button onClick={() => show("invite")}>
            <QrCode /> {t("room.play.invite")}
          </Button>
        )}
        {game.alerts && isSeated && invites && (
          <Button onClick={() => show("alerts")}>
            <Bell /> {t("room.play.alerts")}
          </Button>
        )}
        <Button variant="danger" onClick={() => show("leave")}>
          <LogOut /> {t("room.play.leave_room")}
        </Button>
      </div>
      {invites && (
        <a class="button" href={newPlayerPath(room.code)} target="_blank" onClick={onClose}>
          <UserPlus /> {t("room.play.join_as_somebody_else")}
        </a>
      )}
      <Toggle label={t("room.play.sound")} value={soundOn.value} onValue={setSound} />
      <LanguageChoice label={t("room.play.language")} />
      {isHost && <HostControls onEndMatch={() => show("end")} onDone={onClose} />}
    </Dialog>
  );
}

function EndMatchDialog({ onClose }: { onClose: () => void }) {
  const { room, commands } = useRoom();
  const [{ endMatch }] = useState(commands);
  return (
    <ConfirmDialog
      title={t("room.play.end_the_match")}
      text={
        forfeitWarning(room) ??
        (room.config?.forChildren
          ? t("room.play.the_scores_stand_as")
          : t("room.play.the_scores_stand_as_they"))
      }
      action={t("room.play.end_match")}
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
        <Dialog title={t("room.play.how_to_play")} onClose={onClose}>
          <Rules />
        </Dialog>
      );
    case "invite":
      return (
        <Dialog title={t("room.play.invite_players")} onClose={onClose}>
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
          title={t("room.play.leave_the_room")}
          text={
            sharers
              ? t("room.play.everyone_at_this_device")
              : isSeated
                ? (purposeOf(room)?.leaving ?? forfeitWarning(room) ?? t("room.play.you_give_up_your"))
                : t("room.play.you_stop_watching")
          }
          action={t("room.play.leave_room")}
          onConfirm={leave}
          onClose={onClose}
        />
      );
  }
}
