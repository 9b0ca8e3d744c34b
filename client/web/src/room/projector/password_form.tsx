// Asks for a password that the server wants.
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";

interface PasswordFormProps {
  label: string;
  /** Why the last password was refused. */
  failure: { message: string } | undefined;
  onPassword: (password: string) => void;
}

export function PasswordForm({ label, failure, onPassword }: PasswordFormProps) {
  const [password, setPassword] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onPassword(password);
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <TextField label={label} type="password" required autoFocus value={password} onValue={setPassword} />
      <ErrorNotice failure={failure} />
      <Button type="submit" variant="primary">
        {t("room.projector.continue")}
      </Button>
    </form>
  );
}
