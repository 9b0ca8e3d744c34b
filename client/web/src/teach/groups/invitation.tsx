// Accepts an invitation to be a co-organiser, which is typed or comes in a link.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { openAsOrganiser } from "../../players/key_reminder";
import { OrganiserSignIn } from "../../players/organiser_sign_in";
import { SignInForm } from "../../players/sign_in_form";
import { WithLogin } from "../../players/with_login";
import { TextField } from "../../ui/fields";
import { useSecretInAddress } from "../../ui/hooks/use_secret_in_address";
import { t } from "../../ui/messages";
import { Page } from "../../ui/page";

export function InvitationPage() {
  const { secret } = useSecretInAddress();
  const [invitation, setInvitation] = useState("");
  useEffect(() => setInvitation(secret), [secret]);

  async function accept(login: Login) {
    const { group, key } = await api(login.token).groups.acceptInvitation({ invitation: invitation.trim() });
    openAsOrganiser(`/groups/${group?.id}`, login, key);
  }

  return (
    <Page
      title={t("Help run a group")}
      lead={t("A co-organiser hosts the group’s games, and sees its passcodes and marks.")}
      width="narrow"
    >
      <WithLogin otherwise={<OrganiserSignIn newcomer={t("I am a new organiser")} />}>
        {() => (
          <div class="card">
            <SignInForm action={t("Accept the invitation")} onSignedIn={accept}>
              <TextField
                label={t("Invitation")}
                dir="ltr"
                value={invitation}
                onValue={setInvitation}
                required
                autocapitalize="characters"
                spellcheck={false}
              />
            </SignInForm>
          </div>
        )}
      </WithLogin>
    </Page>
  );
}
