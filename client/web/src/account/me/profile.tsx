// The current player, and what they can do with their name and their login.
import { LogOut, Pencil, Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { renameLogin } from "../../api/sign_in";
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

  return (
    <section class="card stack">
      <div class="profile-name row nowrap">
        <LoginAvatar login={login} />
        <h2 class="grow">{login.name}</h2>
      </div>
      {login.kind === "member" && (
        <p class="muted">
          {t("account.me.this_is_your_name")} {outsideGroup(login.outsideName)}
        </p>
      )}
      <div class="profile-actions row">
        <Button variant="primary" onClick={() => setDialog("device")}>
          <Smartphone /> {t("account.me.play_on_another_device")}
        </Button>
        <Button onClick={() => setDialog("rename")}>
          <Pencil /> {t("account.me.change_name")}
        </Button>
        <Button onClick={() => setDialog("sign_out")}>
          <LogOut /> {t("account.me.sign_out")}
        </Button>
      </div>
      {dialog === "device" && <OtherDeviceDialog login={login} onClose={close} />}
      {dialog === "sign_out" && <SignOutDialog login={login} onClose={close} />}
      {dialog === "rename" && (
        <RenameDialog
          title={t("account.me.change_your_name")}
          name={login.outsideName ?? login.name}
          help={
            login.kind === "member"
              ? t("account.me.people_outside_your_group")
              : t("account.me.you_stay_the_same")
          }
          onRename={(name) => renameLogin(login, name)}
          onClose={close}
        />
      )}
    </section>
  );
}
