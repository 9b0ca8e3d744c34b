// Shows a code for a player who has lost their way in.
import type { Admin } from "../api/admin_api";
import { AddressWarning, SignInCode } from "../players/sign_in_code";
import { Dialog } from "../ui/dialogs/dialog";
import { useLoad } from "../ui/hooks/use_load";
import { ErrorNotice, Waiting } from "../ui/notice";
import { plural } from "./plural";

interface CodeDialogProps {
  admin: Admin;
  player: string;
  name: string;
  onClose: () => void;
}

export function CodeDialog({ admin, player, name, onClose }: CodeDialogProps) {
  const { value, failure } = useLoad(() => admin.issueSignInCode({ player }), [player]);
  return (
    <Dialog title={`Passcode for ${name}`} onClose={onClose}>
      {value && (
        <>
          <SignInCode code={value.code} />
          <p class="centre">
            It works once, within <b>{plural(Math.floor(value.validSeconds / 3600), "hour")}</b>. Whoever uses
            it becomes <bdi>{name}</bdi>, so give it to nobody else.
          </p>
          <AddressWarning />
        </>
      )}
      {!value && !failure && <Waiting>Making a passcode</Waiting>}
      <ErrorNotice failure={failure} />
    </Dialog>
  );
}
