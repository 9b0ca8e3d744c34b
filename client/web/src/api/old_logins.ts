// Sorts the logins that release 1.1.0 kept in one list, where anybody at the browser could choose any of them.
import { guests, keylessOrganisers, type Login } from "./logins";
import { ifKnown } from "./sign_in";
import { browserStorage } from "../ui/storage";

type OldLogin = Pick<Login, "id" | "name" | "token">;

function oldLogins(): OldLogin[] {
  return browserStorage.read<OldLogin[]>("logins") ?? [];
}

/** Neither list takes a member, who comes back with their slip, or an organiser who has saved their key. */
async function sortLogin({ id, name, token }: OldLogin): Promise<void> {
  const known = await ifKnown({ id, name, token, kind: "guest" });
  if (known) for (const list of [guests, keylessOrganisers]) list.add(known);
  const rest = oldLogins().filter((login) => login.token !== token);
  browserStorage.write("logins", rest.length > 0 ? rest : undefined);
}

/** Only the server knows who is a member. A login that it cannot answer for waits for the next visit. */
export async function sortOldLogins(): Promise<void> {
  for (const login of oldLogins().reverse()) await sortLogin(login).catch(() => undefined);
}
