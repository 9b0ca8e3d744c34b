// Asks a newcomer for their name, and for the room's password if it turns out to have one.
import { useEffect, useRef, useState } from "preact/hooks";
import { failureOf, type Failure } from "../../api/failure";
import { deviceId, joinWhenLetIn } from "../../api/join_room";
import type { Login } from "../../api/logins";
import { suggestedName, type Membership } from "../../api/places";
import { Button } from "../../ui/button";
import { TextField, Toggle } from "../../ui/fields";
import { Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { SignInForm } from "../../ui/sign_in_form";

export function JoinForm({ code, onJoined }: { code: string; onJoined: (membership: Membership) => void }) {
  const [password, setPassword] = useState<string>();
  const [spectate, setSpectate] = useState(false);
  const watchInstead = useRef(false);
  const [waiting, setWaiting] = useState(false);
  const asking = useRef<AbortController>();
  useEffect(() => () => asking.current?.abort(), []);

  async function join(login: Login) {
    try {
      const request = {
        room: code,
        password,
        spectate: spectate || watchInstead.current,
        device: deviceId(),
      };
      const { signal } = (asking.current = new AbortController());
      const room = await joinWhenLetIn(login.token, request, { signal, onWaiting: () => setWaiting(true) });
      if (room) onJoined({ login, room });
    } catch (error) {
      watchInstead.current = false;
      if (failureOf(error).reason !== "BAD_ROOM_PASSWORD" || password !== undefined) throw error;
      setPassword("");
    } finally {
      setWaiting(false);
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
    if (reason === "NOT_A_MEMBER") {
      return (
        <a class="button" href={`/login?next=/${code}`}>
          Sign in with my code
        </a>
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
    <Page
      title={`Join room ${code}`}
      lead={!waiting && "Type the name that the others will see."}
      width="narrow"
    >
      {waiting && (
        <div class="card stack centre">
          <h2>Nearly there</h2>
          <Waiting>Waiting for the host to let you in</Waiting>
          <small>Keep this page open. It goes on by itself.</small>
        </div>
      )}
      <div class="card" hidden={waiting}>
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
      {!waiting && (
        <Toggle
          label="Only watch"
          help="Follow the game without a seat."
          value={spectate}
          onValue={setSpectate}
        />
      )}
    </Page>
  );
}
