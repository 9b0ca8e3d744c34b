// Asks before this browser forgets a player, and says what it takes to come back.
import type { Login } from "../api/logins";
import { signOut } from "../api/sign_in";
import { ConfirmDialog } from "../ui/dialogs/confirm_dialog";
import { t } from "../ui/messages";
import { KeyReminder } from "./key_reminder";

function warning({ name, kind }: Login): string {
  if (kind === "organiser") return t("players.to_come_back_name", { name });
  if (kind === "member") return t("players.name_keeps_their_seat", { name });
  return t("players.unless_name_is_signed", { name });
}

export function SignOutDialog({ login, onClose }: { login: Login; onClose: () => void }) {
  return (
    <ConfirmDialog
      title={t("players.sign_out_name", { name: login.name })}
      text={warning(login)}
      action={t("players.sign_out")}
      onConfirm={() => signOut(login)}
      onClose={onClose}
    >
      {login.keyUnsaved && <KeyReminder />}
    </ConfirmDialog>
  );
}
