// Makes a room that others join from their own devices.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import type { LessonOptions } from "../../generated/parlour/v1/group_service_pb";
import { SignInForm } from "../../players/sign_in_form";
import { presetOf, requestFor, type ConfigDraft } from "../../shared/options/config_draft";
import { AdmitGuestsToggle, PolicyFields, type Policy } from "../../shared/options/policy_fields";
import { language } from "../../ui/language";
import { enterRoom } from "../../shared/rooms/enter_room";
import { Button } from "../../ui/button";
import { TextField, Toggle } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";

interface RoomFormProps {
  draft: ConfigDraft;
  /** The group for whose table the room counts, the player who runs it, and the options to start from. */
  group?: { id: string; organiser: Login; last?: LessonOptions };
}

export function RoomForm({ draft, group }: RoomFormProps) {
  const preset = presetOf(draft);
  const [spectate, setSpectate] = useState(Boolean(group?.last?.spectate));
  const [isPrivate, setPrivate] = useState(false);
  const [password, setPassword] = useState("");
  const [policy, setPolicy] = useState<Policy>({
    language,
    ...(group && (group.last?.policy ?? { membersOnly: true })),
  });
  const changePolicy = (change: Policy) => setPolicy((before) => ({ ...before, ...change }));
  // The last lesson's choices stay until the host picks a preset that makes others.
  const keepsLast = useRef(group?.last !== undefined);
  useLayoutEffect(() => {
    if (!keepsLast.current) {
      setSpectate(Boolean(preset?.spectate));
      changePolicy({ chat: preset?.chat });
    }
    keepsLast.current = false;
  }, [preset?.spectate, preset?.chat]);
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
    if (group) {
      const value = { asked: requestFor(draft), spectate, policy };
      // The lesson can start even if its options are not kept.
      await api(login.token)
        .groups.updateGroup({ group: group.id, change: { case: "lesson", value } })
        .catch(() => undefined);
    }
    enterRoom(room, login);
  }

  const fields = (
    <>
      {group && <AdmitGuestsToggle policy={policy} onChange={changePolicy} />}
      <Toggle
        label={t("room.host.host_without_a_seat")}
        help={t("room.host.run_the_game_while")}
        value={spectate}
        onValue={setSpectate}
      />
      <Toggle
        label={t("room.host.private_room")}
        help={t("room.host.keep_it_out_of")}
        value={isPrivate}
        onValue={setPrivate}
      />
      {isPrivate && (
        <TextField
          label={t("room.host.room_password")}
          placeholder={t("room.host.none")}
          dir="auto"
          autocapitalize="none"
          spellcheck={false}
          value={password}
          onValue={setPassword}
        />
      )}
      <details class="disclosure">
        <summary>{t("room.host.chat_and_newcomers")}</summary>
        <div class="stack">
          <PolicyFields policy={policy} onChange={changePolicy} />
        </div>
      </details>
    </>
  );
  if (!group) {
    return (
      <SignInForm action={t("room.host.create_room")} onSignedIn={createRoom}>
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
        {t("room.host.create_room")}
      </Button>
    </div>
  );
}
