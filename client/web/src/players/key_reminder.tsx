// Leads an organiser to their key until they have saved it.
import { KeyRound } from "lucide-preact";
import { keylessOrganisers, tabLogin, type Login } from "../api/logins";
import { ifKnown, noteKey, selectLogin } from "../api/sign_in";
import type { OrganiserKey } from "../generated/parlour/v1/player_pb";
import { Button } from "../ui/button";
import { useCommand } from "../ui/hooks/use_command";
import { rich, t } from "../ui/messages";
import { keyPath, navigate, route } from "../ui/navigation";

/** Opens something that a player has just come to run, by way of their key if they have yet to save it. */
export function openAsOrganiser(path: string, login: Login, key: OrganiserKey | undefined): void {
  noteKey(login, key);
  navigate(key && !key.saved ? keyPath(path) : path);
}

function KeylessOrganiser({ login }: { login: Login }) {
  const { busy, run } = useCommand();
  async function choose() {
    const known = await ifKnown(login);
    if (!known?.keyUnsaved) throw new Error(t("players.now_has_key", { name: login.name }));
    selectLogin(known);
    navigate(keyPath("/groups"));
  }
  return (
    <div class="reminder notice row tone-amber">
      <p class="grow">
        {rich("players.organisers_now_sign_in", {
          name: <bdi>{login.name}</bdi>,
        })}
      </p>
      <Button size="small" busy={busy} onClick={() => run(choose)}>
        <span>{rich("players.i_am_name_get", { name: <bdi>{login.name}</bdi> })}</span>
      </Button>
    </div>
  );
}

/** The key itself is a click away, because this page may be on a screen that a class can see. */
export function KeyReminder() {
  const login = tabLogin.value;
  if (!login?.keyUnsaved) return null;
  return (
    <div class="reminder notice row tone-amber">
      <p class="grow">{t("players.you_have_not_saved")}</p>
      <a class="button small" href={keyPath(route.value.pathname + route.value.search)}>
        <KeyRound /> {t("players.save_my_key")}
      </a>
    </div>
  );
}

/** Offers their keys to the organisers whom release 1.1.0 saved here, except in a member's tab. */
export function KeylessOrganisers() {
  const login = tabLogin.value;
  const others = login?.kind === "member" ? [] : keylessOrganisers.all().filter(({ id }) => id !== login?.id);
  return (
    <>
      {others.map((other) => (
        <KeylessOrganiser key={other.id} login={other} />
      ))}
    </>
  );
}
