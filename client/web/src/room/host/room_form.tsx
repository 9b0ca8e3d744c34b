// Makes a room that others join from their own devices.
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { SignInForm } from "../../players/sign_in_form";
import { presetOf, requestFor, type ConfigDraft } from "../../shared/options/config_draft";
import { AdmitGuestsToggle, PolicyFields, type Policy } from "../../shared/options/policy_fields";
import { enterRoom } from "../../shared/rooms/enter_room";
import { Button } from "../../ui/button";
import { TextField, Toggle } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { ErrorNotice } from "../../ui/notice";

interface RoomFormProps {
  draft: ConfigDraft;
  /** The group for whose table the room counts, and the player who runs it. */
  group?: { id: string; organiser: Login };
}

export function RoomForm({ draft, group }: RoomFormProps) {
  const preset = presetOf(draft);
  const [spectate, setSpectate] = useState(false);
  const [isPrivate, setPrivate] = useState(false);
  const [password, setPassword] = useState("");
  const [policy, setPolicy] = useState<Policy>(group ? { membersOnly: true } : {});
  const changePolicy = (change: Policy) => setPolicy((before) => ({ ...before, ...change }));
  useLayoutEffect(() => setSpectate(Boolean(preset?.spectate)), [preset?.spectate]);
  useLayoutEffect(() => changePolicy({ chat: preset?.chat }), [preset?.chat]);
  const { busy, failure, run } = useAction();

  async function createRoom(login: Login) {
    const { room } = await api(login.token).rooms.createRoom({
      ...requestFor(draft),
      spectate,
      seated: !spectate,
      private: isPrivate,
      password: isPrivate ? password : "",
      policy,
      group: group?.id,
    });
    enterRoom(room, login);
  }

  const fields = (
    <>
      {group && <AdmitGuestsToggle policy={policy} onChange={changePolicy} />}
      <Toggle
        label="Host without a seat"
        help="Run the game while the others play."
        value={spectate}
        onValue={setSpectate}
      />
      <Toggle
        label="Private room"
        help="Keep it out of the list, and add a password if you like."
        value={isPrivate}
        onValue={setPrivate}
      />
      {isPrivate && (
        <TextField
          label="Room password"
          placeholder="None"
          autocapitalize="none"
          spellcheck={false}
          value={password}
          onValue={setPassword}
        />
      )}
      <details class="disclosure">
        <summary>Chat and newcomers</summary>
        <div class="stack">
          <PolicyFields policy={policy} onChange={changePolicy} />
        </div>
      </details>
    </>
  );
  if (!group) {
    return (
      <SignInForm action="Create room" onSignedIn={createRoom}>
        {fields}
      </SignInForm>
    );
  }
  return (
    <div class="stack">
      {fields}
      <ErrorNotice failure={failure} />
      <Button
        variant="primary"
        size="large"
        busy={busy}
        onClick={() => run(() => createRoom(group.organiser))}
      >
        Create room
      </Button>
    </div>
  );
}
