// All the guests who are saved in this browser. Each can be chosen, or signed out.
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { checkGuest, selectLogin } from "../../api/sign_in";
import { LoginAvatar } from "../../players/login_avatar";
import { SignOutDialog } from "../../players/sign_out_dialog";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";

export function SavedGuests({ logins }: { logins: Login[] }) {
  const [leaving, setLeaving] = useState<Login>();
  const { run } = useCommand();
  const pick = (guest: Login) => run(async () => selectLogin(await checkGuest(guest)));
  if (logins.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t("account.me.guests_saved_on_this")}</h2>
      <ul class="me-list card link-list" aria-label={t("account.me.saved_guests")}>
        {logins.map((login) => (
          <li key={login.id} class="row nowrap">
            <button type="button" class="link-row grow" onClick={() => pick(login)}>
              <LoginAvatar login={login} />
              <span class="grow">
                <b>{t("account.me.play_as_name", { name: login.name })}</b>
              </span>
            </button>
            <Button
              variant="quiet"
              size="small"
              aria-label={t("account.me.sign_out_name", { name: login.name })}
              onClick={() => setLeaving(login)}
            >
              {t("account.me.sign_out")}
            </Button>
          </li>
        ))}
      </ul>
      {leaving && <SignOutDialog login={leaving} onClose={() => setLeaving(undefined)} />}
    </section>
  );
}
