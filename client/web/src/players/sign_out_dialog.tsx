// Asks before this browser forgets a player, and says what it takes to come back.
import type { Login } from "../api/logins";
import { signOut } from "../api/sign_in";
import { ConfirmDialog } from "../ui/dialogs/confirm_dialog";
import { t } from "../ui/messages";
import { KeyReminder } from "./key_reminder";

function warning({ name, kind }: Login): string {
  if (kind === "organiser") return t("To come back, {name} needs their organiser key.", { name });
  if (kind === "member")
    return t("{name} keeps their seat and points, and comes back with their slip’s passcode.", { name });
  return t(
    "Unless {name} is signed in on another device, there is no way back to this player and their ratings.",
    { name },
  );
}

export function SignOutDialog({ login, onClose }: { login: Login; onClose: () => void }) {
  return (
    <ConfirmDialog
      title={t("Sign out {name}?", { name: login.name })}
      text={warning(login)}
      action={t("Sign out")}
      onConfirm={() => signOut(login)}
      onClose={onClose}
    >
      {login.keyUnsaved && <KeyReminder />}
    </ConfirmDialog>
  );
}
