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
        title={t("teach.groups.give_name_a_new", { name })}
        text={t("teach.groups.the_old_slip_stops", { name })}
        action={t("teach.groups.make_a_new_passcode")}
        onConfirm={() => update({ case: "newCode", value: id })}
        onClose={() => setAsking(undefined)}
      />
    );
  }
  if (asking === "rename") {
    return (
      <RenameDialog
        title={t("teach.groups.correct_the_name_of", { name })}
        name={name}
        help={t("teach.groups.they_keep_their_passcode")}
        onRename={(name) => update({ case: "rename", value: { member: id, name } })}
        onClose={() => setAsking(undefined)}
      />
    );
  }
  if (asking === "drop") {
    return (
      <ConfirmDialog
        title={t("teach.groups.drop_name", { name })}
        text={t("teach.groups.their_passcode_stops_working", {
          points: member.points,
          rounds: member.rounds,
        })}
        action={t("teach.groups.drop")}
        onConfirm={() => update({ case: "drop", value: id }).then(onClose)}
        onClose={() => setAsking(undefined)}
      >
        <SheetFirst {...open} />
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      {member.code !== firstCode && <p class="notice good">{t("teach.groups.this_is_the_new")}</p>}
      <SignInCode code={member.code} />
      <div class="button-grid">
        <a class="button" href={`/groups/${group.id}/slips?member=${id}`}>
          <Printer /> {t("teach.groups.print_slip")}
        </a>
        <Button onClick={() => setAsking("newCode")}>
          <KeyRound /> {t("teach.groups.new_passcode")}
        </Button>
        <Button onClick={() => setAsking("rename")}>
          <Pencil /> {t("teach.groups.correct_name")}
        </Button>
        <Button variant="danger" onClick={() => setAsking("drop")}>
          <UserMinus /> {t("teach.groups.drop_from_the_group")}
        </Button>
      </div>
    </Dialog>
  );
}
