// Players who are saved in this browser. Each can be switched to, or signed out.
import { useState } from "preact/hooks";
import { pickLogin, type Login } from "../../api/logins";
import { Button } from "../../ui/button";
import { LoginAvatar } from "../../ui/login_avatar";
import { SignOutDialog } from "./sign_out_dialog";

/** Tells two players of the same name apart. */
function describe({ organiser, fromCode }: Login): string {
  if (organiser) return "Runs a group";
  return fromCode ? "Signed in with a code" : "Made on this device";
}

export function SavedPlayers({ logins, onPicked }: { logins: Login[]; onPicked: () => void }) {
  const [leaving, setLeaving] = useState<Login>();
  if (logins.length === 0) return null;

  function pick(login: Login) {
    pickLogin(login);
    onPicked();
  }

  return (
    <>
      <ul class="me-list card link-list" aria-label="Players on this device">
        {logins.map((login) => (
          <li key={login.id} class="row nowrap">
            <button type="button" class="link-row grow" onClick={() => pick(login)}>
              <LoginAvatar login={login} />
              <span class="grow">
                <b>Play as {login.name}</b>
                <small>{describe(login)}</small>
              </span>
            </button>
            <Button
              variant="quiet"
              size="small"
              aria-label={`Sign out ${login.name}`}
              onClick={() => setLeaving(login)}
            >
              Sign out
            </Button>
          </li>
        ))}
      </ul>
      {leaving && <SignOutDialog login={leaving} onClose={() => setLeaving(undefined)} />}
    </>
  );
}
