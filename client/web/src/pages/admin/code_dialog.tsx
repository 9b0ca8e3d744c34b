// Shows a code for a player who has lost their way in.
import { Dialog } from "../../ui/dialog";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { AddressWarning, SignInCode } from "../../ui/sign_in_code";
import { useLoad } from "../../ui/use_load";
import { plural } from "../../ui/words";
import type { Admin } from "./admin_api";

interface CodeDialogProps {
  admin: Admin;
  player: string;
  name: string;
  onClose: () => void;
}

export function CodeDialog({ admin, player, name, onClose }: CodeDialogProps) {
  const { value, failure } = useLoad(() => admin.issueSignInCode({ player }), [player]);
  return (
    <Dialog title={`Sign-in code for ${name}`} onClose={onClose}>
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
      {!value && !failure && <Waiting>Making a code</Waiting>}
      <ErrorNotice failure={failure} />
    </Dialog>
  );
}
