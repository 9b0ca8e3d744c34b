// Asks who is playing at this device, and seats them all in a private room.
import { UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { deviceId } from "../../api/join_room";
import { guests, guestsNamed, tabLogin, type Login } from "../../api/logins";
import { rememberSharers } from "../../api/sharers";
import { checkGuest, createLogin, selectLogin } from "../../api/sign_in";
import { useServerPassword } from "../../players/use_server_password";
import { requestFor, type ConfigDraft } from "../../shared/options/config_draft";
import { enterRoom } from "../../shared/rooms/enter_room";
import { Button } from "../../ui/button";
import { TextField, Toggle } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";

const MIN_PLAYERS = 2;
const MAX_PLAYERS = 6;

interface Entry {
  name: string;
  /** The person has said that they are not the saved guest who has this name. */
  isNew?: boolean;
}

/** The saved guest whom the form offers for an entry. None is offered for this tab's own player. */
function offerFor({ name }: Entry): Login | undefined {
  return name === tabLogin.value?.name ? undefined : guestsNamed(name)[0];
}

async function loginFor(entry: Entry, serverPassword: string | undefined): Promise<Login> {
  if (entry.name === tabLogin.value?.name) return tabLogin.value;
  const offered = offerFor(entry);
  const guest = await (offered && !entry.isNew
    ? checkGuest(offered)
    : createLogin(entry.name, serverPassword));
  guests.add(guest);
  return guest;
}

async function signInAll(entries: Entry[], serverPassword: string | undefined): Promise<Login[]> {
  const names = entries.map(({ name }) => name.trim().toLowerCase());
  const twin = entries.find((_, index) => names.indexOf(names[index] ?? "") < index);
  if (twin) throw new Error(t("room.one_device.same_name", { name: twin.name }));
  const logins: Login[] = [];
  for (const entry of entries) logins.push(await loginFor(entry, serverPassword));
  return logins;
}

async function seatAll(draft: ConfigDraft, logins: Login[]): Promise<void> {
  const [host, ...others] = logins;
  if (!host) return;
  const { room } = await api(host.token).rooms.createRoom({
    ...requestFor(draft),
    oneDevice: true,
    private: true,
  });
  if (!room) return;
  try {
    for (const { token } of others)
      await api(token).rooms.joinRoom({ room: room.id, device: deviceId(), sharesDevice: true });
  } catch (error) {
    // The room closes once they have all left.
    await Promise.allSettled(logins.map(({ token }) => api(token).rooms.leaveRoom({ room: room.id })));
    throw error;
  }
  rememberSharers(room.id, logins);
  const holder = logins.find(({ id }) => id === tabLogin.value?.id) ?? host;
  selectLogin(holder);
  enterRoom(room, holder);
}

export function OneDeviceForm({ draft }: { draft: ConfigDraft }) {
  const [entries, setEntries] = useState<Entry[]>([{ name: tabLogin.value?.name ?? "" }, { name: "" }]);
  const change = (index: number, entry: Entry) =>
    setEntries((before) => before.map((old, at) => (at === index ? entry : old)));
  const { withPassword, passwordField } = useServerPassword();
  const { busy, failure, run } = useAction();

  async function submit() {
    const given = entries.filter(({ name }, index) => index < MIN_PLAYERS || name.trim());
    await withPassword(async (password) => seatAll(draft, await signInAll(given, password)));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) run(submit);
      }}
    >
      {entries.map((entry, index) => (
        <div key={index}>
          <TextField
            label={t("room.one_device.player_number", { number: index + 1 })}
            dir="auto"
            value={entry.name}
            onValue={(name) => change(index, { name })}
            required={index < MIN_PLAYERS}
            autoFocus={index >= MIN_PLAYERS}
            autocapitalize="words"
            spellcheck={false}
          />
          {!busy && offerFor(entry) && (
            <Toggle
              label={t("room.one_device.the_name_who_has", { name: entry.name.trim() })}
              value={!entry.isNew}
              onValue={(same) => change(index, { ...entry, isNew: !same })}
            />
          )}
        </div>
      ))}
      {entries.length < MAX_PLAYERS && (
        <Button size="small" onClick={() => setEntries([...entries, { name: "" }])}>
          <UserPlus /> {t("room.one_device.add_a_player")}
        </Button>
      )}
      {passwordField}
      <small>{t("room.one_device.there_are_no_clocks")}</small>
      <ErrorNotice failure={failure} />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {t("room.one_device.create_room")}
      </Button>
    </form>
  );
}
