// Asks an organiser for their key. A typed name would make a second, empty player, so it is a separate choice.
import { useState } from "preact/hooks";
import { adminToken } from "../api/admin_token";
import { Button } from "../ui/button";
import { t } from "../ui/messages";
import { CodeSignInForm } from "./code_sign_in_form";
import { KeylessOrganisers } from "./key_reminder";
import { WhoAreYou } from "./with_login";

export function KeySignIn() {
  return (
    <>
      <KeylessOrganisers />
      <section class="card stack">
        <h2>{t("players.sign_in_with_your")}</h2>
        <CodeSignInForm action={t("players.sign_in")} forKey />
        <small>
          {t("players.a_member_can_type")}{" "}
          {adminToken.value ? (
            <a href="/admin/recover">{t("players.recover_your_group")}</a>
          ) : (
            t("players.whoever_runs_this_server")
          )}
        </small>
      </section>
    </>
  );
}

/** `newcomer` is the label of the button for somebody who has no key. */
export function OrganiserSignIn({ newcomer }: { newcomer: string }) {
  const [isNew, setNew] = useState(false);
  return (
    <>
      {isNew ? <WhoAreYou why={t("players.a_new_name_makes")} /> : <KeySignIn />}
      <Button onClick={() => setNew(!isNew)}>{isNew ? t("players.i_have_a_key") : newcomer}</Button>
    </>
  );
}

/** For a page that more members open than organisers. */
export function PasscodeOrKey() {
  const [hasKey, setHasKey] = useState(false);
  if (hasKey) return <KeySignIn />;
  return (
    <>
      <div class="card">
        <CodeSignInForm action={t("players.sign_in")} />
      </div>
      <Button onClick={() => setHasKey(true)}>{t("players.i_have_a_key")}</Button>
    </>
  );
}
