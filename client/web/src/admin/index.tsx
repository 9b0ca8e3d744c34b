// The page for whoever runs the server. It asks for the admin token, unless this tab has it.
import { useMemo, useState } from "preact/hooks";
import { adminApi } from "../api/admin_api";
import { adminToken, setAdminToken } from "../api/admin_token";
import type { Failure } from "../api/failure";
import "./admin.css";
import { Dashboard } from "./dashboard";
import { Recovery } from "./recovery";
import { TokenForm } from "./token_form";

export function AdminPage({ path: [part] }: { path: string[] }) {
  const token = adminToken.value;
  const [refusal, setRefusal] = useState<Failure>();

  function keep(next: string | undefined, why?: Failure) {
    setAdminToken(next);
    setRefusal(why);
  }

  const admin = useMemo(() => token && adminApi(token, (why) => keep(undefined, why)), [token]);
  if (!admin) return <TokenForm refusal={refusal} onAccepted={keep} />;
  if (part === "recover") return <Recovery admin={admin} />;
  return <Dashboard admin={admin} onSignOut={() => keep(undefined)} />;
}
