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
    <nav aria-label={t("For the server’s owner")}>
      <ul class="home-grid extras">
        <LinkRow
          href="/admin/recover"
          Icon={LifeBuoy}
          title={t("Recover a group")}
          text={t("Sign in as an organiser who has lost their key")}
        />
        <LinkRow href="/admin" Icon={Wrench} title={t("Run this server")} text={t("Only this tab can")} />
      </ul>
    </nav>
  );
}
