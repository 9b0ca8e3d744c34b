// The current player, and what they can do with their name and their login.
import { LogOut, Pencil, Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { ifKnown } from "../../api/sign_in";
import { LoginAvatar } from "../../players/login_avatar";
import { SignOutDialog } from "../../players/sign_out_dialog";
import { Button } from "../../ui/button";
import { RenameDialog } from "../../ui/dialogs/rename_dialog";
import { t } from "../../ui/messages";
import { outsideGroup } from "../../ui/words";
import { OtherDeviceDialog } from "./other_device_dialog";

export function Profile({ login }: { login: Login }) {
  const [dialog, setDialog] = useState<"rename" | "device" | "sign_out">();
  const close = () => setDialog(undefined);

  async function rename(name: string) {
    await api(login.token).players.renamePlayer({ name });
    await ifKnown(login);
  }

  return (
    <section class="card stack">
      <div class="profile-name row nowrap">
        <LoginAvatar login={login} />
        <h2 class="grow">{login.name}</h2>
      </div>
      {login.kind === "member" && (
        <p class="muted">
          {t("This is your name in your group, and only its organiser can change it.")}{" "}
          {outsideGroup(login.outsideName)}
        </p>
      )}
      <div class="profile-actions row">
        <Button variant="primary" onClick={() => setDialog("device")}>
          <Smartphone /> {t("Play on another device")}
        </Button>
        <Button onClick={() => setDialog("rename")}>
          <Pencil /> {t("Change name")}
        </Button>
        <Button onClick={() => setDialog("sign_out")}>
          <LogOut /> {t("Sign out")}
        </Button>
      </div>
      {dialog === "device" && <OtherDeviceDialog login={login} onClose={close} />}
      {dialog === "sign_out" && <SignOutDialog login={login} onClose={close} />}
      {dialog === "rename" && (
        <RenameDialog
          title={t("Change your name")}
          name={login.outsideName ?? login.name}
          help={
            login.kind === "member"
              ? t("People outside your group see this name. Your group keeps the one on its list.")
              : t("You stay the same player, with the same ratings.")
          }
          onRename={rename}
          onClose={close}
        />
      )}
    </section>
  );
}
