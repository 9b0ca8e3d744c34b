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
        <h2>{t("Sign in with your key")}</h2>
        <CodeSignInForm action={t("Sign in")} forKey />
        <small>
          {t("A member can type their slip’s passcode here. Lost your key?")}{" "}
          {adminToken.value ? (
            <a href="/admin/recover">{t("Recover your group.")}</a>
          ) : (
            t(
              "Whoever runs this server can sign you in, from its admin page or the page that “parlour web” opens.",
            )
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
      {isNew ? (
        <WhoAreYou
          why={t("A new name makes a new player. It does not lead back to anything that you already run.")}
        />
      ) : (
        <KeySignIn />
      )}
      <Button onClick={() => setNew(!isNew)}>{isNew ? t("I have a key") : newcomer}</Button>
    </>
  );
}
