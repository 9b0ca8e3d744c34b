// Asks for the new name of a player or a group.
import { useState } from "preact/hooks";
import { TextField } from "../fields";
import { t } from "../messages";
import { FormDialog } from "./form_dialog";

interface RenameDialogProps {
  title: string;
  name: string;
  help?: string;
  onRename: (name: string) => Promise<unknown>;
  onClose: () => void;
}

export function RenameDialog({ title, name, help, onRename, onClose }: RenameDialogProps) {
  const [typed, setTyped] = useState(name);
  return (
    <FormDialog
      title={title}
      action={t("ui.dialogs.save")}
      onSubmit={() => onRename(typed)}
      onClose={onClose}
    >
      <TextField
        label={t("ui.dialogs.new_name")}
        help={help}
        value={typed}
        onValue={setTyped}
        required
        autoFocus
        autocapitalize="words"
        spellcheck={false}
      />
    </FormDialog>
  );
}
