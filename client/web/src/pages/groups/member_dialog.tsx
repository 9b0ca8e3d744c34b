// One member's code, and the ways to replace it or to drop them.
import { KeyRound, Printer, UserMinus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { GroupMember } from "../../generated/parlour/v1/group_service_pb";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/confirm_dialog";
import { Dialog } from "../../ui/dialog";
import { SignInCode } from "../../ui/sign_in_code";
import type { OpenGroup } from "./with_group";

type MemberDialogProps = OpenGroup & { member: GroupMember; onClose: () => void };

export function MemberDialog({ group, update, member, onClose }: MemberDialogProps) {
  const [asking, setAsking] = useState<"newCode" | "drop">();
  const [firstCode] = useState(member.code);
  const { id = "", name = "" } = member.player ?? {};

  if (asking === "newCode") {
    return (
      <ConfirmDialog
        title={`Give ${name} a new code?`}
        text={`The old slip stops working, and ${name} is signed out everywhere. Their points and marks stay.`}
        action="Make a new code"
        onConfirm={() => update({ case: "newCode", value: id })}
        onClose={() => setAsking(undefined)}
      />
    );
  }
  if (asking === "drop") {
    return (
      <ConfirmDialog
        title={`Drop ${name}?`}
        text="Their code stops working, and their points and marks in this group are deleted. This cannot be undone."
        action="Drop"
        onConfirm={() => update({ case: "drop", value: id }).then(onClose)}
        onClose={() => setAsking(undefined)}
      />
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {member.code !== firstCode && <p class="notice good">This is the new code.</p>}
      <SignInCode code={member.code} />
      <div class="button-grid">
        <a class="button" href={`/groups/${group.id}/slips?member=${id}`}>
          <Printer /> Print slip
        </a>
        <Button onClick={() => setAsking("newCode")}>
          <KeyRound /> New code
        </Button>
        <Button variant="danger" onClick={() => setAsking("drop")}>
          <UserMinus /> Drop from the group
        </Button>
      </div>
    </Dialog>
  );
}
