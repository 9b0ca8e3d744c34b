// Says who this browser plays as, and offers to sign in with a code.
import { CodeLink } from "../../ui/code_link";
import { LoginAvatar } from "../../ui/login_avatar";
import { useLogin } from "../../ui/use_login";

export function PlayerBar() {
  const login = useLogin();
  return (
    <div class={`player-bar row ${login ? "spread" : "centre"}`}>
      {login ? (
        <a class="link-row" href="/me">
          <LoginAvatar login={login} />
          <span class="grow">
            <b class="truncate">{login.name}</b>
            <small>Your player</small>
          </span>
        </a>
      ) : (
        <small>Got a slip, or a player on another device?</small>
      )}
      <CodeLink />
    </div>
  );
}
