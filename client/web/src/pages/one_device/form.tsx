// Asks who is playing at this device, and seats them all in a private room.
import { UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { deviceId } from "../../api/join_room";
import { currentLogin, signIn, type Login } from "../../api/logins";
import { rememberSharers } from "../../api/sharers";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { ErrorNotice } from "../../ui/notice";
import { useAction } from "../../ui/use_action";
import { useServerPassword } from "../../ui/use_server_password";
import type { ConfigDraft } from "../host/config_draft";
import { enterRoom } from "../join/enter_room";
import { forOneDevice } from "./options";

const MIN_PLAYERS = 2;
const MAX_PLAYERS = 6;

/** The first is signed in last, and so stays this tab's player. */
async function signInAll(names: string[], serverPassword: string | undefined): Promise<Login[]> {
  const logins: Login[] = [];
  for (const name of [...names].reverse()) {
    const login = await signIn(name, serverPassword);
    if (logins.some(({ id }) => id === login.id))
      throw new Error(`Two players are called ${login.name}. Give one of them another name.`);
    logins.unshift(login);
  }
  return logins;
}

async function seatAll(config: RoomConfig, logins: Login[]): Promise<void> {
  const [host, ...others] = logins;
  if (!host) return;
  const { room } = await api(host.token).rooms.createRoom({ config, private: true });
  if (!room) return;
  try {
    for (const { token } of others) await api(token).rooms.joinRoom({ room: room.id, device: deviceId() });
  } catch (error) {
    // The room closes once they have all left.
    await Promise.allSettled(logins.map(({ token }) => api(token).rooms.leaveRoom({ room: room.id })));
    throw error;
  }
  rememberSharers(room.id, logins);
  enterRoom(room, host);
}

export function OneDeviceForm({ draft }: { draft: ConfigDraft }) {
  const [names, setNames] = useState([currentLogin()?.name ?? "", ""]);
  const { withPassword, passwordField } = useServerPassword();
  const { busy, failure, run } = useAction();

  async function submit() {
    const given = names.filter((name, index) => index < MIN_PLAYERS || name.trim());
    await withPassword(async (password) =>
      seatAll(forOneDevice(draft).config, await signInAll(given, password)),
    );
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) run(submit);
      }}
    >
      {names.map((name, index) => (
        <TextField
          key={index}
          label={`Player ${index + 1}`}
          value={name}
          onValue={(typed) => setNames((before) => before.map((old, at) => (at === index ? typed : old)))}
          required={index < MIN_PLAYERS}
          autoFocus={index >= MIN_PLAYERS}
          autocapitalize="words"
          spellcheck={false}
        />
      ))}
      {names.length < MAX_PLAYERS && (
        <Button size="small" onClick={() => setNames([...names, ""])}>
          <UserPlus /> Add a player
        </Button>
      )}
      {passwordField}
      <small>There are no clocks, and the screen is covered between turns.</small>
      <ErrorNotice failure={failure} />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        Create room
      </Button>
    </form>
  );
}
