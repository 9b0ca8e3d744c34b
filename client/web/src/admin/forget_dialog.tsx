// Asks before a player is erased, waits for the server, and names the files that it left alone.
import { useState } from "preact/hooks";
import type { Admin } from "../api/admin_api";
import type { Account } from "../generated/parlour/v1/admin_service_pb";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialogs/dialog";
import { useAction } from "../ui/hooks/use_action";
import { ErrorNotice, Waiting } from "../ui/notice";
import { whatTheyRun } from "./account_facts";

interface ForgetDialogProps {
  admin: Admin;
  account: Account;
  onChanged: () => void;
  /** Called in place of `onClose` if nothing was asked of the server. */
  onCancel: () => void;
  onClose: () => void;
}

function OtherFiles({ names }: { names: string[] }) {
  if (names.length === 0) return null;
  return (
    <div class="notice bad stack tight" role="alert">
      <p>These files in the data folder were not changed, and may still hold the player's data:</p>
      <ul>
        {names.map((name) => (
          <li key={name}>
            <code>{name}</code>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What other people lose along with the player. */
function Losses({ account }: { account: Account }) {
  const runs = whatTheyRun(account);
  return (
    <>
      {account.groupName && (
        <p class="notice">
          Their marks leave the table and the mark sheet of <bdi>{account.groupName}</bdi>.
        </p>
      )}
      {runs && (
        <p class="notice bad">
          They run <bdi>{runs}</bdi>.
          {account.runsGroups.length > 0 &&
            " A group passes to a co-organiser. If it has none, it is deleted with its passcodes and marks."}
          {account.tournaments > 0 &&
            " A tournament that others have entered plays on, or ends if it has not started."}
        </p>
      )}
    </>
  );
}

export function ForgetDialog({ admin, account, onChanged, onCancel, onClose }: ForgetDialogProps) {
  const { id: player = "", name = "" } = account.player ?? {};
  const [otherFiles, setOtherFiles] = useState<string[]>();
  const { busy, failure, run } = useAction();
  // A call that fails may still have signed the player out, so the lists are read again either way.
  const forget = async () =>
    setOtherFiles((await admin.forgetAccount({ player }).finally(onChanged)).otherFiles);

  if (otherFiles) {
    return (
      <Dialog key="done" title={`${name} is forgotten`} onClose={onClose}>
        <p>Their account, name, chat and alert addresses are erased.</p>
        <OtherFiles names={otherFiles} />
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </Dialog>
    );
  }
  const leave = failure ? onClose : onCancel;
  // It stays while the server works, so that the warning about other files cannot be missed.
  return (
    <Dialog title={`Forget ${name}?`} onClose={busy ? () => undefined : leave}>
      <p>
        Their account, name, marks, chat and alert addresses are erased from this server. This cannot be
        undone.
      </p>
      <Losses account={account} />
      {busy && <Waiting>Erasing. With a long history, this can take minutes.</Waiting>}
      <ErrorNotice failure={failure} />
      <div class="button-grid">
        <Button disabled={busy} onClick={leave}>
          Cancel
        </Button>
        <Button variant="danger" busy={busy} onClick={() => run(forget)}>
          Forget
        </Button>
      </div>
    </Dialog>
  );
}
