// Renames a group, or lets its owner delete it.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { RenameDialog } from "../../ui/dialogs/rename_dialog";
import { t } from "../../ui/messages";
import { navigate } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { SheetFirst } from "./sheet_first";
import type { OpenGroup } from "./with_group";

export function GroupSettings(open: OpenGroup) {
  const { group, login, update } = open;
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const close = () => setDialog(undefined);

  async function deleteGroup() {
    await api(login.token).groups.deleteGroup({ group: group.id });
    toast(t("teach.groups.group_is_deleted", { group: group.name }));
    navigate("/groups", { replace: true });
  }

  return (
    <div class="button-grid">
      <Button onClick={() => setDialog("rename")}>{t("teach.groups.rename_group")}</Button>
      {group.organiser?.id === login.id && (
        <Button variant="danger" onClick={() => setDialog("delete")}>
          {t("teach.groups.delete_group")}
        </Button>
      )}
      {dialog === "rename" && (
        <RenameDialog
          title={t("teach.groups.rename_the_group")}
          name={group.name}
          onRename={(name) => update({ case: "name", value: name })}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={t("teach.groups.delete_group_2", { group: group.name })}
          text={t("teach.groups.its_rooms_close_and", { count: group.members.length })}
          action={t("teach.groups.delete")}
          onConfirm={deleteGroup}
          onClose={close}
        >
          <SheetFirst {...open} />
        </ConfirmDialog>
      )}
    </div>
  );
}
