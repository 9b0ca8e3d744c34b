// Accepts an invitation to be a co-organiser, which is typed or comes in a link.
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { TextField } from "../../ui/fields";
import { openAsOrganiser } from "../../ui/key_reminder";
import { OrganiserSignIn } from "../../ui/organiser_sign_in";
import { Page } from "../../ui/page";
import { SignInForm } from "../../ui/sign_in_form";
import { useSecretInAddress } from "../../ui/use_secret_in_address";
import { WithLogin } from "../../ui/with_login";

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
      title="Help run a group"
      lead="A co-organiser hosts the group’s games, and sees its codes and marks."
      width="narrow"
    >
      <WithLogin otherwise={<OrganiserSignIn newcomer="I am a new organiser" />}>
        {() => (
          <div class="card">
            <SignInForm action="Accept the invitation" onSignedIn={accept}>
              <TextField
                label="Invitation"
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
