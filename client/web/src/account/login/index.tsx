// Signs in with a code, which is typed, or arrives from a QR code as /login#CODE.
import type { Login } from "../../api/logins";
import { CodeSignInForm } from "../../players/code_sign_in_form";
import { KeyReminder } from "../../players/key_reminder";
import { nextPage } from "../../players/next_page";
import { useSecretInAddress } from "../../ui/hooks/use_secret_in_address";
import { t } from "../../ui/messages";
import { navigate, route } from "../../ui/navigation";
import { Page } from "../../ui/page";
import { toast } from "../../ui/toast";

function goOn({ name }: Login) {
  toast(t("Hello, {name}!", { name }));
  navigate(nextPage(route.value), { replace: true });
}

export function LoginPage() {
  const { secret, openings } = useSecretInAddress();
  return (
    <Page
      title={t("Sign in with a passcode")}
      lead={t("Type the passcode from your slip or your other device, or your organiser key.")}
      width="narrow"
    >
      <KeyReminder />
      <div class="card">
        <CodeSignInForm key={openings} action={t("Sign in")} given={secret} onSignedIn={goOn} />
      </div>
      <small>
        {t(
          "To get a passcode from your other device, open Parlour there, tap your name, and choose “Play on another device”.",
        )}
      </small>
    </Page>
  );
}
