// Who you are: your name, your other devices, your groups and matches, and the others who use this browser.
import { ClipboardList, History, KeyRound, Users } from "lucide-preact";
import { deviceOwner, guests, setDeviceOwner, type Login } from "../../api/logins";
import { OwnDeviceToggle } from "../../players/code_sign_in_form";
import { KeylessOrganisers, KeyReminder } from "../../players/key_reminder";
import { NotYouButton } from "../../players/playing_as";
import { useLogin } from "../../players/use_login";
import { WhoAreYou } from "../../players/with_login";
import { GroupRow } from "../../shared/groups/group_row";
import { useGroups } from "../../shared/groups/use_groups";
import { LinkRow } from "../../ui/link_row";
import { t } from "../../ui/messages";
import { keyPath } from "../../ui/navigation";
import { Page } from "../../ui/page";
import "./me.css";
import { Profile } from "./profile";
import { SavedGuests } from "./saved_guests";
import { YourData } from "./your_data";

function Links({ login }: { login: Login }) {
  const groups = useGroups(login).value?.groups;
  return (
    <nav aria-label={t("Your groups and matches")}>
      <ul class="me-list card link-list">
        {groups?.map((group) => (
          <GroupRow key={group.id} group={group} />
        ))}
        {login.kind === "organiser" && (
          <LinkRow
            href={keyPath("/me")}
            Icon={KeyRound}
            title={t("Your organiser key")}
            text={t("See it again, or replace it")}
          />
        )}
        <LinkRow href="/groups" Icon={Users} title={t("Groups")} text={t("Start one for a class or club")} />
        <LinkRow
          href={`/ratings?player=${login.id}`}
          Icon={History}
          title={t("Your matches")}
          text={t("Results and replays")}
        />
        <LinkRow
          href="/ratings?hosted"
          Icon={ClipboardList}
          title={t("Matches you hosted")}
          text={t("With their mark sheets")}
        />
      </ul>
    </nav>
  );
}

function Sharing({ login }: { login: Login }) {
  return (
    <section class="stack">
      <h2>{t("Sharing this device?")}</h2>
      {login.kind === "guest" ? (
        <p class="muted">{t("Anyone who uses this browser can play as you until you sign out.")}</p>
      ) : (
        <OwnDeviceToggle
          value={deviceOwner()?.id === login.id}
          onValue={(own) => setDeviceOwner(own ? login : undefined)}
        />
      )}
      <div class="row">
        <NotYouButton login={login} />
      </div>
    </section>
  );
}

export function MePage() {
  const login = useLogin();
  if (!login) {
    return (
      <Page title={t("Who is playing?")} width="narrow">
        <KeylessOrganisers />
        <WhoAreYou />
        <SavedGuests logins={guests.all()} />
      </Page>
    );
  }
  return (
    <Page key={login.id} title={t("Your player")}>
      <KeyReminder />
      <Profile login={login} />
      <Links login={login} />
      <Sharing login={login} />
      <YourData login={login} />
    </Page>
  );
}
