// One member's code, and the ways to replace it, to correct their name or to drop them.
import { KeyRound, Pencil, Printer, UserMinus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { GroupMember } from "../../generated/parlour/v1/group_service_pb";
import { SignInCode } from "../../players/sign_in_code";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { Dialog } from "../../ui/dialogs/dialog";
import { RenameDialog } from "../../ui/dialogs/rename_dialog";
import { t } from "../../ui/messages";
import { SheetFirst } from "./sheet_first";
import type { OpenGroup } from "./with_group";

type MemberDialogProps = OpenGroup & { member: GroupMember; onClose: () => void };

export function MemberDialog({ member, onClose, ...open }: MemberDialogProps) {
  const { group, update } = open;
  const [asking, setAsking] = useState<"newCode" | "rename" | "drop">();
  const [firstCode] = useState(member.code);
  const id = member.player?.id ?? "";
  const name = member.wholeName;

  if (asking === "newCode") {
    return (
      <ConfirmDialog
        title={t("Give {name} a new passcode?", { name })}
        text={t(
          "The old slip stops working, and {name} is signed out everywhere. Their points and marks stay.",
          { name },
        )}
        action={t("Make a new passcode")}
        onConfirm={() => update({ case: "newCode", value: id })}
        onClose={() => setAsking(undefined)}
      />
    );
  }
  if (asking === "rename") {
    return (
      <RenameDialog
        title={t("Correct the name of {name}", { name })}
        name={name}
        help={t("They keep their passcode, points and marks.")}
        onRename={(name) => update({ case: "rename", value: { member: id, name } })}
        onClose={() => setAsking(undefined)}
      />
    );
  }
  if (asking === "drop") {
    return (
      <ConfirmDialog
        title={t("Drop {name}?", { name })}
        text={t(
          "Their passcode stops working, and they lose their seats in the group’s rooms and tournaments. Their {points, plural, one {# point} other {# points}} from {rounds, plural, one {# round} other {# rounds}} leave the table and the mark sheet. You can undo this for 30 days, and then their marks are erased.",
          { points: member.points, rounds: member.rounds },
        )}
        action={t("Drop")}
        onConfirm={() => update({ case: "drop", value: id }).then(onClose)}
        onClose={() => setAsking(undefined)}
      >
        <SheetFirst {...open} />
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {member.code !== firstCode && <p class="notice good">{t("This is the new passcode.")}</p>}
      <SignInCode code={member.code} />
      <div class="button-grid">
        <a class="button" href={`/groups/${group.id}/slips?member=${id}`}>
          <Printer /> {t("Print slip")}
        </a>
        <Button onClick={() => setAsking("newCode")}>
          <KeyRound /> {t("New passcode")}
        </Button>
        <Button onClick={() => setAsking("rename")}>
          <Pencil /> {t("Correct name")}
        </Button>
        <Button variant="danger" onClick={() => setAsking("drop")}>
          <UserMinus /> {t("Drop from the group")}
        </Button>
      </div>
    </Dialog>
  );
}
