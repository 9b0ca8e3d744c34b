// Renames or deletes a group.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/confirm_dialog";
import { navigate } from "../../ui/navigation";
import { RenameDialog } from "../../ui/rename_dialog";
import { toast } from "../../ui/toast";
import type { OpenGroup } from "./with_group";

export function GroupSettings({ group, login, update }: OpenGroup) {
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const close = () => setDialog(undefined);

  async function deleteGroup() {
    await api(login.token).groups.deleteGroup({ group: group.id });
    toast(`${group.name} is deleted.`);
    navigate("/groups", { replace: true });
  }

  return (
    <div class="button-grid">
      <Button onClick={() => setDialog("rename")}>Rename group</Button>
      <Button variant="danger" onClick={() => setDialog("delete")}>
        Delete group
      </Button>
      {dialog === "rename" && (
        <RenameDialog
          title="Rename the group"
          name={group.name}
          onRename={(name) => update({ case: "name", value: name })}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <ConfirmDialog
          title={`Delete ${group.name}?`}
          text="Its codes stop working, and its table and marks are deleted. This cannot be undone, so download the mark sheet first if you need it."
          action="Delete"
          onConfirm={deleteGroup}
          onClose={close}
        />
      )}
    </div>
  );
}
