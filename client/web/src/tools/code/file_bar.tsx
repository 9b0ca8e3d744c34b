// Chooses a file, and makes, downloads or deletes one.
import { Download, FilePlus, RotateCcw, Trash } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { Dialog } from "../../ui/dialogs/dialog";
import { TextField } from "../../ui/fields";
import { t } from "../../ui/messages";
import { saveFile } from "../../ui/save_file";
import { STARTERS, type Files } from "./files";

interface FileBarProps {
  files: Files;
  name: string;
  onName: (name: string) => void;
}

function NewFileDialog({ files, onName, onClose }: Omit<FileBarProps, "name"> & { onClose: () => void }) {
  const [typed, setTyped] = useState("");
  function create(event: Event) {
    event.preventDefault();
    const name = `${typed.trim().replace(/\.py$/i, "").replace(/[ -]/g, "_")}.py`;
    if (!(name in files.all)) files.write(name, "");
    onName(name);
    onClose();
  }
  return (
    <Dialog title={t("tools.code.new_file")} onClose={onClose}>
      <form class="stack" onSubmit={create}>
        <TextField
          label={t("tools.code.name")}
          help={t("tools.code.up_to_40_of")}
          dir="ltr"
          value={typed}
          onValue={setTyped}
          pattern=" *\w[\w \-]{0,39}(\.[Pp][Yy])? *"
          required
          autoFocus
          autocapitalize="none"
        />
        <Button type="submit" variant="primary">
          {t("tools.code.make_the_file")}
        </Button>
      </form>
    </Dialog>
  );
}

export function FileBar({ files, name, onName }: FileBarProps) {
  const [dialog, setDialog] = useState<"new" | "remove">();
  const close = () => setDialog(undefined);
  const isStarter = name in STARTERS;
  const removal = isStarter ? t("tools.code.start_again") : t("tools.code.delete");
  return (
    <div class="row">
      <select
        class="input code-file"
        aria-label={t("tools.code.file")}
        value={name}
        onChange={(event) => onName(event.currentTarget.value)}
      >
        {Object.keys(files.all).map((file) => (
          <option key={file} value={file}>
            {file}
          </option>
        ))}
      </select>
      <Button size="small" onClick={() => setDialog("new")}>
        <FilePlus /> {t("tools.code.new")}
      </Button>
      <Button
        size="small"
        onClick={() => saveFile(new Blob([files.all[name] ?? ""], { type: "text/x-python" }), name)}
      >
        <Download /> {t("tools.code.download")}
      </Button>
      <Button size="small" onClick={() => setDialog("remove")}>
        {isStarter ? <RotateCcw /> : <Trash />} {removal}
      </Button>
      {dialog === "new" && <NewFileDialog files={files} onName={onName} onClose={close} />}
      {dialog === "remove" && (
        <ConfirmDialog
          title={name}
          text={t("tools.code.what_you_have_written")}
          action={removal}
          onConfirm={() => Promise.resolve(files.remove(name))}
          onClose={close}
        />
      )}
    </div>
  );
}
