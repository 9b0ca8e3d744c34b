// Says who this browser plays as, and offers to sign in with a code.
import { UserRound } from "lucide-preact";
import { CodeLink } from "../../ui/code_link";
import { LoginAvatar } from "../../ui/login_avatar";
import { useLogin } from "../../ui/use_login";

export function PlayerBar() {
  const login = useLogin();
  return (
    <div class="player-bar row spread">
      <a class="link-row" href="/me">
        {login ? <LoginAvatar login={login} /> : <UserRound />}
        <span class="grow">
          <b class="truncate">{login?.name ?? "Not signed in"}</b>
          <small>Your player</small>
        </span>
      </a>
      <CodeLink />
    </div>
  );
}
