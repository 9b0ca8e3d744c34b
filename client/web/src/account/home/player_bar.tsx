// Says who this tab plays as, and offers to sign in with a code.
import { UserRound } from "lucide-preact";
import { isKept, type Login } from "../../api/logins";
import { CodeLink } from "../../players/code_link";
import { LoginAvatar } from "../../players/login_avatar";
import { t } from "../../ui/messages";

export function PlayerBar({ login }: { login: Login | undefined }) {
  const forNow = login && login.kind !== "guest" && !isKept(login);
  return (
    <div class="player-bar row spread">
      <a class="link-row" href="/me">
        {login ? <LoginAvatar login={login} /> : <UserRound />}
        <span class="grow">
          {login ? <b class="truncate">{login.name}</b> : <b>{t("account.home.not_signed_in")}</b>}
          <small>{forNow ? t("account.home.your_player_until_this") : t("account.home.your_player")}</small>
        </span>
      </a>
      <CodeLink />
    </div>
  );
}
