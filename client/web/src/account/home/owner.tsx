// What the server's owner gets from the link that `parlour web` opens: /#owner=TICKET.
import { LifeBuoy, Wrench } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { adminToken, setAdminToken } from "../../api/admin_token";
import { useAction } from "../../ui/hooks/use_action";
import { LinkRow } from "../../ui/link_row";
import { t } from "../../ui/messages";
import { navigate, route } from "../../ui/navigation";
import { ErrorNotice } from "../../ui/notice";

const PREFIX = "#owner=";

async function redeem(ticket: string): Promise<void> {
  const { adminApi } = await import("../../api/admin_api");
  setAdminToken((await adminApi().redeemTicket({ ticket })).token);
}

export function OwnerLinks() {
  const { hash } = route.value;
  const { failure, run } = useAction();
  useLayoutEffect(() => {
    if (!hash.startsWith(PREFIX)) return;
    // The ticket is a password, so it must not stay in the address or the history.
    navigate("/", { replace: true });
    run(() => redeem(hash.slice(PREFIX.length)));
  }, [hash]);
  if (!adminToken.value) return <ErrorNotice failure={failure} />;
  return (
    <nav aria-label={t("account.home.for_the_servers_owner")}>
      <ul class="home-grid extras">
        <LinkRow
          href="/admin/recover"
          Icon={LifeBuoy}
          title={t("account.home.recover_a_group")}
          text={t("account.home.sign_in_as_an")}
        />
        <LinkRow
          href="/admin"
          Icon={Wrench}
          title={t("account.home.run_this_server")}
          text={t("account.home.only_this_tab_can")}
        />
      </ul>
    </nav>
  );
}
