// Adds members to a group.
import { useState } from "preact/hooks";
import { FormDialog } from "../../ui/form_dialog";
import { toast } from "../../ui/toast";
import { plural } from "../../ui/words";
import { bytesOf, NamesField, type Names } from "./names_field";
import type { OpenGroup } from "./with_group";

export function AddNamesDialog({ group, update, onClose }: OpenGroup & { onClose: () => void }) {
  const [names, setNames] = useState<Names>("");

  async function add() {
    const after = await update({ case: "add", value: await bytesOf(names) });
    const added = (after?.members.length ?? 0) - group.members.length;
    toast(added > 0 ? `Added ${plural(added, "member")}.` : "The group already has those names.");
  }

  return (
    <FormDialog title="Add names" action="Add" onSubmit={add} onClose={onClose}>
      <p class="muted">Names that the group already has are skipped, so you can give the whole list again.</p>
      <NamesField value={names} onValue={setNames} required />
    </FormDialog>
  );
}
