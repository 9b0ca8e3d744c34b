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
  toast(t("account.login.hello_name", { name }));
  navigate(nextPage(route.value), { replace: true });
}

export function LoginPage() {
  const { secret, openings } = useSecretInAddress();
  return (
    <Page
      title={t("account.login.sign_in_with_a")}
      lead={t("account.login.type_the_passcode_from")}
      width="narrow"
    >
      <KeyReminder />
      <div class="card">
        <CodeSignInForm key={openings} action={t("account.login.sign_in")} given={secret} onSignedIn={goOn} />
      </div>
      <small>{t("account.login.to_get_a_passcode")}</small>
    </Page>
  );
}
