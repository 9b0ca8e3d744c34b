// Signs in with a code, which is typed, or arrives from a QR code as /login#CODE.
import type { Login } from "../../api/logins";
import { CodeSignInForm } from "../../ui/code_sign_in_form";
import { KeyReminder } from "../../ui/key_reminder";
import { navigate, route } from "../../ui/navigation";
import { nextPage } from "../../ui/next_page";
import { Page } from "../../ui/page";
import { toast } from "../../ui/toast";
import { useSecretInAddress } from "../../ui/use_secret_in_address";

function goOn({ name }: Login) {
  toast(`Hello, ${name}!`);
  navigate(nextPage(route.value), { replace: true });
}

export function LoginPage() {
  const { secret, openings } = useSecretInAddress();
  return (
    <Page
      title="Sign in with a code"
      lead="Type the code from your slip or your other device, or your organiser key."
      width="narrow"
    >
      <KeyReminder />
      <div class="card">
        <CodeSignInForm key={openings} action="Sign in" given={secret} onSignedIn={goOn} />
      </div>
      <small>
        To get a code from your other device, open Parlour there, tap your name, and choose “Play on another
        device”.
      </small>
    </Page>
  );
}
