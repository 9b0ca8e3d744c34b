// Who you are: your name, your other devices, your groups and matches, and the others who use this browser.
import { ClipboardList, History, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { savedLogins, type Login } from "../../api/logins";
import { Button } from "../../ui/button";
import { LinkRow } from "../../ui/link_row";
import { Page } from "../../ui/page";
import { SignInForm } from "../../ui/sign_in_form";
import { useLogin } from "../../ui/use_login";
import { GroupRow } from "../groups/group_row";
import { useGroups } from "../groups/use_groups";
import "./me.css";
import { Profile } from "./profile";
import { SavedPlayers } from "./saved_players";
import { YourData } from "./your_data";

function Links({ login }: { login: Login }) {
  const groups = useGroups(login).value;
  return (
    <nav aria-label="Your groups and matches">
      <ul class="me-list card link-list">
        {groups?.map((group) => (
          <GroupRow key={group.id} group={group} login={login} />
        ))}
        <LinkRow href="/groups" Icon={Users} title="Groups" text="Start one for a class or club" />
        <LinkRow
          href={`/ratings?player=${login.id}`}
          Icon={History}
          title="Your matches"
          text="Results and replays"
        />
        <LinkRow
          href="/ratings?hosted"
          Icon={ClipboardList}
          title="Matches you hosted"
          text="With their mark sheets"
        />
      </ul>
    </nav>
  );
}

function ChoosePlayer({ onChosen }: { onChosen: () => void }) {
  return (
    <Page title="Who is playing?" width="narrow">
      <SavedPlayers logins={savedLogins()} onPicked={onChosen} />
      <div class="card">
        <SignInForm action="Continue" initialName="" onSignedIn={onChosen} />
      </div>
    </Page>
  );
}

export function MePage() {
  const login = useLogin();
  // After a sign-out the page asks who is next, and does not become another saved player unasked.
  const [choosing, setChoosing] = useState(false);
  if (!login || choosing) return <ChoosePlayer onChosen={() => setChoosing(false)} />;
  return (
    <Page key={login.id} title="Your player">
      <Profile login={login} onSignedOut={() => setChoosing(true)} />
      <Links login={login} />
      <section class="stack">
        <h2>Sharing this device?</h2>
        <p class="muted">Anyone who uses this browser can play as you until you sign out.</p>
        <SavedPlayers
          logins={savedLogins().filter(({ id }) => id !== login.id)}
          onPicked={() => scrollTo(0, 0)}
        />
        <Button onClick={() => setChoosing(true)}>Play as somebody else</Button>
      </section>
      <YourData login={login} onForgotten={() => setChoosing(true)} />
    </Page>
  );
}
