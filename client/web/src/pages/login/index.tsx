// Signs in with a code, which is typed, or arrives from a QR code as /login#CODE.
import { useEffect, useState } from "preact/hooks";
import { signInWithCode } from "../../api/logins";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { navigate, route } from "../../ui/navigation";
import { ErrorNotice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { toast } from "../../ui/toast";
import { useAction } from "../../ui/use_action";
import "./login.css";
import { nextPage } from "./next_page";

async function enter(code: string) {
  const { name } = await signInWithCode(code.replace(/\s/g, ""));
  toast(`Hello, ${name}!`);
  navigate(nextPage(route.value), { replace: true });
}

function BadCodeHelp({ code }: { code: string }) {
  if (/^[A-Z]{4}$/.test(code)) {
    return (
      <a class="button" href={`/${code}`}>
        Join room {code} instead
      </a>
    );
  }
  return (
    <small>If the code on your slip has stopped working, ask whoever gave it to you for a new one.</small>
  );
}

export function LoginPage() {
  const { pathname, search, hash } = route.value;
  const [code, setCode] = useState("");
  const { busy, failure, run } = useAction();

  useEffect(() => {
    if (!hash) return;
    // The code is a password, so the next user of this device must not find it with the Back button.
    navigate(pathname + search, { replace: true });
    run(() => enter(hash.slice(1)));
  }, [hash]);

  return (
    <Page
      title="Sign in with a code"
      lead="Type the code from your slip, or from your other device."
      width="narrow"
    >
      <form
        class="login-form card stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) run(() => enter(code));
        }}
      >
        <TextField
          label="Your code"
          value={code}
          onValue={setCode}
          required
          autoFocus={!hash}
          placeholder="····-····"
          autocapitalize="characters"
          autocorrect="off"
          enterkeyhint="go"
          spellcheck={false}
        />
        <ErrorNotice failure={failure} />
        <Button type="submit" variant="primary" size="large" busy={busy}>
          Sign in
        </Button>
        {failure?.reason === "BAD_CODE" && <BadCodeHelp code={code.trim().toUpperCase()} />}
      </form>
      <small>
        To get a code from your other device, open Parlour there, tap your name, and choose “Play on another
        device”.
      </small>
    </Page>
  );
}
