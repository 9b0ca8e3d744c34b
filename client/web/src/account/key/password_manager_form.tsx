// Hands a key to a password manager, which offers to save a password when its form is sent and then goes.
import { LockKeyhole } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { FormDialog } from "../../ui/dialogs/form_dialog";
import { TextField } from "../../ui/fields";
import { t } from "../../ui/messages";
import { toast } from "../../ui/toast";

export function PasswordManagerForm({ name, code }: { name: string; code: string }) {
  const [open, setOpen] = useState(false);
  // A manager ignores fields that are hidden or read-only, so these are ordinary ones that do not change.
  const keep = () => undefined;
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <LockKeyhole /> {t("Password manager")}
      </Button>
      {open && (
        <FormDialog
          title={t("Save in a password manager")}
          action={t("Save")}
          onSubmit={() => Promise.resolve(toast(t("If nothing offers to save the key, print or copy it.")))}
          onClose={() => setOpen(false)}
        >
          <p class="muted">{t("Do this only in a browser or a profile that is your own.")}</p>
          <TextField label={t("Name")} name="username" autocomplete="username" value={name} onValue={keep} />
          <TextField
            label={t("Organiser key")}
            name="password"
            type="password"
            dir="ltr"
            autocomplete="new-password"
            value={code}
            onValue={keep}
            onBeforeInput={(event) => event.preventDefault()}
          />
        </FormDialog>
      )}
    </>
  );
}
