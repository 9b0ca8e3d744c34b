// The current player, and what they can do with their name and their login.
import { LogOut, Pencil, Smartphone } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { updateLogin, type Login } from "../../api/logins";
import { Button } from "../../ui/button";
import { LoginAvatar } from "../../ui/login_avatar";
import { RenameDialog } from "../../ui/rename_dialog";
import { OtherDeviceDialog } from "./other_device_dialog";
import { SignOutDialog } from "./sign_out_dialog";

export function Profile({ login, onSignedOut }: { login: Login; onSignedOut: () => void }) {
  const [dialog, setDialog] = useState<"rename" | "device" | "sign out">();
  const close = () => setDialog(undefined);

  async function rename(name: string) {
    const { player } = await api(login.token).players.renamePlayer({ name });
    updateLogin(login.id, { name: player?.name ?? name });
  }

  return (
    <section class="card stack">
      <div class="profile-name row nowrap">
        <LoginAvatar login={login} />
        <h2 class="grow">{login.name}</h2>
      </div>
      <div class="profile-actions row">
        <Button variant="primary" onClick={() => setDialog("device")}>
          <Smartphone /> Play on another device
        </Button>
        <Button onClick={() => setDialog("rename")}>
          <Pencil /> Change name
        </Button>
        <Button onClick={() => setDialog("sign out")}>
          <LogOut /> Sign out
        </Button>
      </div>
      {dialog === "device" && <OtherDeviceDialog login={login} onClose={close} />}
      {dialog === "sign out" && <SignOutDialog login={login} onSignedOut={onSignedOut} onClose={close} />}
      {dialog === "rename" && (
        <RenameDialog
          title="Change your name"
          name={login.name}
          help="You stay the same player, with the same ratings. A group keeps the name on its list."
          onRename={rename}
          onClose={close}
        />
      )}
    </section>
  );
}
