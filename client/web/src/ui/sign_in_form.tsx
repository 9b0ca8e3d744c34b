// Asks for a name, and for the server's password if it turns out to have one.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { failureOf, type Failure } from "../api/failure";
import { currentLogin, ifKnown, signIn, type Login } from "../api/logins";
import { Button } from "./button";
import { CodeLink } from "./code_link";
import { TextField } from "./fields";
import { ErrorNotice } from "./notice";
import { useAction } from "./use_action";
import { useServerPassword } from "./use_server_password";

interface SignInFormProps {
  /** The label of the submit button. */
  action: string;
  /** The form shows the failure if this rejects. */
  onSignedIn: (login: Login) => unknown;
  initialName?: string;
  autoFocus?: boolean;
  /** More fields, after the name. */
  children?: ComponentChildren;
  /** More ways forward, after a failure. */
  alternatives?: (failure: Failure) => ComponentChildren;
}

export function SignInForm(props: SignInFormProps) {
  const [name, setName] = useState(props.initialName ?? currentLogin()?.name ?? "");
  const { withPassword, passwordField } = useServerPassword();
  const [signedOut, setSignedOut] = useState(false);
  const [ban, setBan] = useState<{ name: string; failure: Failure }>();
  const { busy, failure, run } = useAction();

  // The name on offer may have been changed, or its code replaced, since this browser last used it.
  useEffect(() => {
    const offered = currentLogin();
    if (offered?.name !== name) return;
    ifKnown(offered).then(
      (known) => {
        if (known) setName((typed) => (typed === offered.name ? known.name : typed));
        else setSignedOut(offered.fromCode === true);
      },
      (error: unknown) => {
        const refusal = failureOf(error);
        if (refusal.reason === "BANNED") setBan({ name: offered.name, failure: refusal });
      },
    );
  }, []);

  async function submit() {
    setBan(undefined);
    await withPassword(async (password) => props.onSignedIn(await signIn(name, password)));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) run(submit);
      }}
    >
      {signedOut && (
        <p class="notice" role="status">
          You were signed out. To stay the same player, choose “I have a code” and type your new code.
        </p>
      )}
      <TextField
        label="Your name"
        value={name}
        onValue={setName}
        required
        autoFocus={props.autoFocus}
        autocomplete="nickname"
        autocapitalize="words"
        enterkeyhint="go"
        spellcheck={false}
      />
      {passwordField}
      {props.children}
      <ErrorNotice failure={failure ?? (ban?.name === name ? ban.failure : undefined)} />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {props.action}
      </Button>
      {failure && props.alternatives?.(failure)}
      <CodeLink />
    </form>
  );
}
