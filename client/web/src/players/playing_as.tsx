// Says which player this tab is, and lets somebody else take the device.
import { useState } from "preact/hooks";
import type { Login } from "../api/logins";
import { selectLogin } from "../api/sign_in";
import { Button } from "../ui/button";
import { rich } from "../ui/messages";
import { LoginAvatar } from "./login_avatar";
import { SignOutDialog } from "./sign_out_dialog";

/** A guest stays saved in the browser. Anybody else is signed out, once that is confirmed. */
export function NotYouButton({ login }: { login: Login }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        size="small"
        class="not-you"
        onClick={() => (login.kind === "guest" ? selectLogin(undefined) : setAsking(true))}
      >
        <span class="truncate">{rich("players.not_name", { name: <bdi>{login.name}</bdi> })}</span>
      </Button>
      {asking && <SignOutDialog login={login} onClose={() => setAsking(false)} />}
    </>
  );
}

export function PlayingAs({ login }: { login: Login }) {
  return (
    <div class="row">
      <LoginAvatar login={login} />
      <p class="playing-as grow">
        {rich("players.you_are_name", {
          name: (
            <b class="truncate">
              <bdi>{login.name}</bdi>
            </b>
          ),
          small: (inner) => <small>{inner}</small>,
        })}
      </p>
      <NotYouButton login={login} />
    </div>
  );
}
