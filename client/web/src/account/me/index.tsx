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
    <nav aria-label={t("account.me.your_groups_and_matches")}>
      <ul class="me-list card link-list">
        {groups?.map((group) => (
          <GroupRow key={group.id} group={group} />
        ))}
        {login.kind === "organiser" && (
          <LinkRow
            href={keyPath("/me")}
            Icon={KeyRound}
            title={t("account.me.your_organiser_key")}
            text={t("account.me.see_it_again_or")}
          />
        )}
        <LinkRow
          href="/groups"
          Icon={Users}
          title={t("account.me.groups")}
          text={t("account.me.start_one_for_a")}
        />
        <LinkRow
          href={`/ratings?player=${login.id}`}
          Icon={History}
          title={t("account.me.your_matches")}
          text={t("account.me.results_and_replays")}
        />
        <LinkRow
          href="/ratings?hosted"
          Icon={ClipboardList}
          title={t("account.me.matches_you_hosted")}
          text={t("account.me.with_their_mark_sheets")}
        />
      </ul>
    </nav>
  );
}

function Sharing({ login }: { login: Login }) {
  return (
    <section class="stack">
      <h2>{t("account.me.sharing_this_device")}</h2>
      {login.kind === "guest" ? (
        <p class="muted">{t("account.me.anyone_who_uses_this")}</p>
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
      <Page title={t("account.me.who_is_playing")} width="narrow">
        <KeylessOrganisers />
        <WhoAreYou />
        <SavedGuests logins={guests.all()} />
      </Page>
    );
  }
  return (
    <Page key={login.id} title={t("account.me.your_player")}>
      <KeyReminder />
      <Profile login={login} />
      <Links login={login} />
      <Sharing login={login} />
      <YourData login={login} />
    </Page>
  );
}
