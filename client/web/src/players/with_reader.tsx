// Lets a page make the calls that need no player, except on a server with a password. It makes no account.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, type Api } from "../api/client";
import { tabLogin } from "../api/logins";
import { puzzles, type Puzzles } from "../api/puzzles";
import { ifKnown } from "../api/sign_in";
import { Button } from "../ui/button";
import { useLoad } from "../ui/hooks/use_load";
import { t } from "../ui/messages";
import { ErrorNotice, Waiting } from "../ui/notice";
import { WhoAreYou } from "./with_login";

export interface Reader {
  /** Absent for a visitor who is nobody. */
  id?: string;
  api: Api;
  puzzles: Puzzles;
}

/** Rejects with BAD_TOKEN if the tab is nobody and the server has a password. */
async function findReader(): Promise<Reader> {
  const login = await ifKnown(tabLogin.value);
  if (!login) await api().rooms.listRooms({ pageSize: 1 });
  return { id: login?.id, api: api(login?.token), puzzles: puzzles(login?.token) };
}

export function WithReader({ children }: { children: (reader: Reader) => ComponentChildren }) {
  const [tries, setTries] = useState(0);
  const { value, failure } = useLoad(findReader, [tries, tabLogin.value?.token]);
  if (value) return <>{children(value)}</>;
  if (!failure) return <Waiting>{t("players.connecting")}</Waiting>;
  if (failure.reason === "BAD_TOKEN") return <WhoAreYou why={t("players.this_server_is_only")} />;
  return (
    <>
      <ErrorNotice failure={failure} />
      <Button onClick={() => setTries(tries + 1)}>{t("players.try_again")}</Button>
    </>
  );
}
