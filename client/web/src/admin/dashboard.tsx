// The players and the live rooms. The server logs each call, so they are read only when asked for.
import { LifeBuoy, LogOut, Megaphone, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Admin } from "../api/admin_api";
import { Button } from "../ui/button";
import { Page } from "../ui/page";
import { Accounts } from "./accounts";
import { NoticeDialog } from "./notice_dialog";
import { Rooms } from "./rooms";

export function Dashboard({ admin, onSignOut }: { admin: Admin; onSignOut: () => void }) {
  const [version, setVersion] = useState(0);
  const [writing, setWriting] = useState(false);
  const refresh = () => setVersion((count) => count + 1);
  return (
    <Page title="Run this server" width="wide">
      <div class="admin-actions row">
        <Button variant="primary" onClick={() => setWriting(true)}>
          <Megaphone /> Send a notice
        </Button>
        <a class="button" href="/admin/recover">
          <LifeBuoy /> Recover a group
        </a>
        <Button onClick={refresh}>
          <RefreshCw /> Refresh
        </Button>
        <Button onClick={onSignOut}>
          <LogOut /> Sign out
        </Button>
      </div>
      <div class="admin-lists">
        <Rooms admin={admin} version={version} onChanged={refresh} />
        <Accounts admin={admin} version={version} onChanged={refresh} />
      </div>
      {writing && <NoticeDialog admin={admin} onClose={() => setWriting(false)} />}
    </Page>
  );
}
