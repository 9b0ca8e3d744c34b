// The page for whoever runs the server. It asks for the admin token, which only this tab keeps.
import { useMemo, useState } from "preact/hooks";
import type { Failure } from "../../api/failure";
import { tabStorage } from "../../api/storage";
import "./admin.css";
import { adminApi } from "./admin_api";
import { Dashboard } from "./dashboard";
import { TokenForm } from "./token_form";

const TOKEN_KEY = "admin-token";

export function AdminPage() {
  const [token, setToken] = useState(() => tabStorage.read<string>(TOKEN_KEY));
  const [refusal, setRefusal] = useState<Failure>();

  function keep(next: string | undefined, why?: Failure) {
    tabStorage.write(TOKEN_KEY, next);
    setToken(next);
    setRefusal(why);
  }

  const admin = useMemo(() => token && adminApi(token, (why) => keep(undefined, why)), [token]);
  if (!admin) return <TokenForm refusal={refusal} onAccepted={keep} />;
  return <Dashboard admin={admin} onSignOut={() => keep(undefined)} />;
}
