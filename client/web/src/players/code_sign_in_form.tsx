// Signs in with the code on a slip, an organiser's key, or a code from another device.
import { useEffect, useState } from "preact/hooks";
import type { Login } from "../api/logins";
import { signInWithCode } from "../api/sign_in";
import { Button } from "../ui/button";
import { TextField, Toggle } from "../ui/fields";
import { useAction } from "../ui/hooks/use_action";
import { t } from "../ui/messages";
import { ErrorNotice } from "../ui/notice";
import "./code_sign_in_form.css";

interface CodeSignInFormProps {
  /** The label of the submit button. */
  action: string;
  /** The form shows the failure if this rejects. */
  onSignedIn?: (login: Login) => unknown;
  /** Asks for an organiser's key, hidden as it is typed, in a field that a password manager can fill. */
  forKey?: boolean;
  /** A code that came from a link, which is tried at once. */
  given?: string;
}

export function OwnDeviceToggle(props: { value: boolean; onValue: (own: boolean) => void }) {
  return <Toggle label={t("players.this_is_my_own")} help={t("players.stay_signed_in_here")} {...props} />;
}

function BadCodeHelp({ code, forKey }: { code: string; forKey?: boolean }) {
  if (/^[A-Z]{4}$/.test(code)) {
    return (
      <a class="button" href={`/${code}`}>
        {t("players.join_room_code_instead", { code })}
      </a>
    );
  }
  if (forKey) return <small>{t("players.a_key_has_20")}</small>;
  return <small>{t("players.if_the_passcode_on")}</small>;
}

export function CodeSignInForm({ action, onSignedIn, forKey, given }: CodeSignInFormProps) {
  const [code, setCode] = useState("");
  const [ownDevice, setOwnDevice] = useState(false);
  const { busy, failure, run } = useAction();
  const enter = (code: string) =>
    run(async () => {
      const login = await signInWithCode(code, ownDevice);
      await onSignedIn?.(login);
    });
  useEffect(() => void (given && enter(given)), [given]);
  return (
    <form
      class="code-sign-in stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) enter(code);
      }}
    >
      <TextField
        label={forKey ? t("players.organiser_key") : t("players.your_passcode")}
        dir="ltr"
        value={code}
        onValue={setCode}
        required
        autoFocus={!given}
        type={forKey ? "password" : "text"}
        autocomplete={forKey ? "current-password" : "off"}
        placeholder={forKey ? undefined : "····-····-····"}
        autocapitalize="characters"
        autocorrect="off"
        enterkeyhint="go"
        spellcheck={false}
      />
      <OwnDeviceToggle value={ownDevice} onValue={setOwnDevice} />
      <ErrorNotice failure={failure} />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {action}
      </Button>
      {failure?.reason === "BAD_CODE" && <BadCodeHelp code={code.trim().toUpperCase()} forKey={forKey} />}
    </form>
  );
}
