// Lets the server's owner sign this tab in as an organiser who has lost their way in.
import type { Admin } from "../api/admin_api";
import { signInWithCode } from "../api/sign_in";
import { useAction } from "../ui/hooks/use_action";
import { keyPath, navigate } from "../ui/navigation";
import { ErrorNotice } from "../ui/notice";
import { Page } from "../ui/page";
import { PagedList } from "../ui/paged_list";
import { AccountRow } from "./accounts";

export function Recovery({ admin }: { admin: Admin }) {
  const { busy, failure, run } = useAction();

  async function load(pageToken: string) {
    const { accounts, nextPageToken } = await admin.listAccounts({ organisers: true, pageToken });
    return { items: accounts, nextPageToken };
  }

  async function signInAs(player: string | undefined) {
    const { kind } = await signInWithCode((await admin.issueSignInCode({ player })).code);
    navigate(kind === "organiser" ? keyPath("/groups") : "/groups");
  }

  return (
    <Page
      title="Recover a group"
      lead="Choose an organiser to sign in as them in this tab, and to see their key."
    >
      <ErrorNotice failure={failure} />
      <PagedList load={load} empty="Nobody runs a group or a tournament on this server.">
        {(accounts) => (
          <ul class="admin-list card link-list" aria-label="Organisers">
            {accounts.map((account) => (
              <AccountRow
                key={account.player?.id}
                account={account}
                onClick={() => !busy && run(() => signInAs(account.player?.id))}
              />
            ))}
          </ul>
        )}
      </PagedList>
      <small>
        For an organiser at another computer, make a passcode on <a href="/admin">the admin page</a>.
      </small>
    </Page>
  );
}
