// Asks a newcomer for their name, and for the room's password if it turns out to have one.
import { useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import { failureOf, type Failure } from "../../api/failure";
import type { Login } from "../../api/logins";
import { suggestedName, type Membership } from "../../api/places";
import { Button } from "../../ui/button";
import { TextField, Toggle } from "../../ui/fields";
import { Page } from "../../ui/page";
import { SignInForm } from "../../ui/sign_in_form";

export function JoinForm({ code, onJoined }: { code: string; onJoined: (membership: Membership) => void }) {
  const [password, setPassword] = useState<string>();
  const [spectate, setSpectate] = useState(false);
  const watchInstead = useRef(false);

  async function join(login: Login) {
    try {
      const request = { room: code, password, spectate: spectate || watchInstead.current };
      const { room } = await api(login.token).rooms.joinRoom(request);
      if (room) onJoined({ login, room });
    } catch (error) {
      watchInstead.current = false;
      if (failureOf(error).reason !== "BAD_ROOM_PASSWORD" || password !== undefined) throw error;
      setPassword("");
    }
  }

  function alternatives({ reason }: Failure) {
    if (reason === "ROOM_FULL" && !spectate) {
      return (
        <Button type="submit" onClick={() => (watchInstead.current = true)}>
          Watch instead
        </Button>
      );
    }
    return (
      reason === "ROOM_NOT_FOUND" && (
        <a class="button" href="/">
          Try another code
        </a>
      )
    );
  }

  return (
    <Page title={`Join room ${code}`} lead="Type the name that the others will see." width="narrow">
      <div class="card">
        <SignInForm
          action="Join"
          initialName={suggestedName(code)}
          autoFocus
          onSignedIn={join}
          alternatives={alternatives}
        >
          {password !== undefined && (
            <TextField
              label="Room password"
              help="This room has a password. Ask its host."
              type="password"
              value={password}
              onValue={setPassword}
              required
              autoFocus
            />
          )}
        </SignInForm>
      </div>
      <Toggle
        label="Only watch"
        help="Follow the game without a seat."
        value={spectate}
        onValue={setSpectate}
      />
    </Page>
  );
}
