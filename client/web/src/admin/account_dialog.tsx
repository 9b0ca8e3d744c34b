// One player, and what the server's owner can do about them.
import { Ban, Eraser, KeyRound, LogOut, Pencil, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Admin } from "../api/admin_api";
import type { Account } from "../generated/parlour/v1/admin_service_pb";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/dialogs/confirm_dialog";
import { Dialog } from "../ui/dialogs/dialog";
import { RenameDialog } from "../ui/dialogs/rename_dialog";
import { toast } from "../ui/toast";
import { AccountFacts } from "./account_facts";
import { CodeDialog } from "./code_dialog";
import { ForgetDialog } from "./forget_dialog";
import { plural } from "./plural";

interface AccountDialogProps {
  admin: Admin;
  account: Account;
  onChanged: () => void;
  onClose: () => void;
}

export function AccountDialog({ admin, account, onChanged, onClose }: AccountDialogProps) {
  const [asking, setAsking] = useState<"rename" | "code" | "revoke" | "ban" | "lift" | "forget">();
  const { id: player = "", name = "" } = account.player ?? {};
  const back = () => setAsking(undefined);

  function finish(outcome: string) {
    toast(outcome);
    onChanged();
    onClose();
  }

  async function rename(wanted: string) {
    const renamed = await admin.renameAccount({ player, name: wanted });
    finish(`${name} is now called ${renamed.player?.name}.`);
  }

  switch (asking) {
    case "rename":
      return (
        <RenameDialog
          title={`Rename ${name}`}
          name={name}
          help="It changes in their ratings, group, rooms and history too, and they cannot change it back."
          onRename={rename}
          onClose={back}
        />
      );
    case "code":
      return <CodeDialog admin={admin} player={player} name={name} onClose={back} />;
    case "revoke":
      return (
        <ConfirmDialog
          title={`Sign ${name} out everywhere?`}
          text="To come back as the same player, they need a passcode from you, their slip or their organiser key."
          action="Sign out everywhere"
          onConfirm={() => admin.revokeTokens({ player }).then(() => finish(`${name} is signed out.`))}
          onClose={back}
        />
      );
    case "ban":
      return (
        <ConfirmDialog
          title={`Ban ${name}?`}
          text="They are taken out of their rooms, tournaments and the ratings, and cannot play as this player until you lift the ban."
          action="Ban"
          onConfirm={() => admin.banAccount({ player }).then(() => finish(`${name} is banned.`))}
          onClose={back}
        />
      );
    case "lift":
      return (
        <ConfirmDialog
          title={`Lift the ban on ${name}?`}
          text="They can play again, and return to the ratings."
          action="Lift the ban"
          variant="primary"
          onConfirm={() =>
            admin.banAccount({ player, lift: true }).then(() => finish(`${name} may play again.`))
          }
          onClose={back}
        />
      );
    case "forget":
      return (
        <ForgetDialog
          admin={admin}
          account={account}
          onChanged={onChanged}
          onCancel={back}
          onClose={onClose}
        />
      );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack tight">
        <p>
          {account.banned && <span class="chip bad">Banned</span>} <AccountFacts account={account} />
        </p>
        <small>
          Signed in on {plural(account.tokens, "device")} · Id <code>{player}</code>
        </small>
      </div>
      <div class="button-grid">
        <Button onClick={() => setAsking("rename")}>
          <Pencil /> Rename
        </Button>
        <Button onClick={() => setAsking("code")}>
          <KeyRound /> Passcode
        </Button>
        <Button onClick={() => setAsking("revoke")}>
          <LogOut /> Sign out everywhere
        </Button>
        <Button onClick={() => setAsking(account.banned ? "lift" : "ban")}>
          {account.banned ? <Undo2 /> : <Ban />} {account.banned ? "Lift the ban" : "Ban"}
        </Button>
        <Button variant="danger" onClick={() => setAsking("forget")}>
          <Eraser /> Forget this player
        </Button>
      </div>
    </Dialog>
  );
}
