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
        <LockKeyhole /> {t("account.key.password_manager")}
      </Button>
      {open && (
        <FormDialog
          title={t("account.key.save_in_a_password")}
          action={t("account.key.save")}
          onSubmit={() => Promise.resolve(toast(t("account.key.if_nothing_offers_to")))}
          onClose={() => setOpen(false)}
        >
          <p class="muted">{t("account.key.do_this_only_in")}</p>
          <TextField
            label={t("account.key.name")}
            name="username"
            autocomplete="username"
            value={name}
            onValue={keep}
          />
          <TextField
            label={t("account.key.organiser_key")}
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
