// Asks before this browser forgets a player, and says what it takes to come back.
import { signOut, type Login } from "../../api/logins";
import { ConfirmDialog } from "../../ui/confirm_dialog";

interface SignOutDialogProps {
  login: Login;
  onSignedOut?: () => void;
  onClose: () => void;
}

function warning({ name, organiser, fromCode }: Login): string {
  if (organiser) {
    return `${name} runs a group. Unless ${name} is signed in on another device, nobody can ever run it again or get its marks.`;
  }
  if (fromCode) return "To come back, use the code on your slip, or get a code from your other device.";
  return `Unless ${name} is signed in on another device, there is no way back to this player and their ratings.`;
}

export function SignOutDialog({ login, onSignedOut, onClose }: SignOutDialogProps) {
  function confirm() {
    signOut(login);
    onSignedOut?.();
    return Promise.resolve();
  }
  return (
    <ConfirmDialog
      title={`Sign out ${login.name}?`}
      text={warning(login)}
      action="Sign out"
      onConfirm={confirm}
      onClose={onClose}
    />
  );
}
