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
      title={t("teach.groups.help_run_a_group")}
      lead={t("teach.groups.a_co_organiser_hosts")}
      width="narrow"
    >
      <WithLogin otherwise={<OrganiserSignIn newcomer={t("teach.groups.i_am_a_new")} />}>
        {() => (
          <div class="card">
            <SignInForm action={t("teach.groups.accept_the_invitation")} onSignedIn={accept}>
              <TextField
                label={t("teach.groups.invitation")}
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
