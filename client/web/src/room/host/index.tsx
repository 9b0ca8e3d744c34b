// Makes a room: for anyone, for a group, or for people who share one device.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { gameOf, GAMES } from "../../games/catalogue";
import type { GameOptions } from "../../generated/parlour/v1/options_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { CodeSignInForm } from "../../players/code_sign_in_form";
import { PlayingAs } from "../../players/playing_as";
import { WithLogin } from "../../players/with_login";
import { newDraft, type ConfigDraft } from "../../shared/options/config_draft";
import { ConfigEditor } from "../../shared/options/config_editor";
import { WithTables } from "../../shared/options/with_tables";
import { Toggle } from "../../ui/fields";
import { useLoad } from "../../ui/hooks/use_load";
import { route } from "../../ui/navigation";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { OneDeviceForm } from "../one_device/form";
import "./host.css";
import { RoomForm } from "./room_form";

export function HostPage() {
  return <WithTables>{(tables) => <HostForm tables={tables} />}</WithTables>;
}

function HostForm({ tables }: { tables: GameOptions[] }) {
  const asked = route.value.searchParams;
  const group = asked.get("group");
  const first = GAMES.find(({ name }) => name === asked.get("game")) ?? GAMES[0];
  const [draft, setDraft] = useState(() => newDraft(tables, first, group ? "class" : ""));
  const game = gameOf(draft.config);
  return (
    <Page title="Host a game" lead={game.tagline} width="wide" tone={game.tone}>
      <div class="host-columns">
        <ConfigEditor draft={draft} onDraft={setDraft} />
        <div class="card stack">
          {group ? (
            <WithLogin otherwise={<CodeSignInForm action="Sign in" forKey />}>
              {(login) => <ForGroup id={group} draft={draft} login={login} />}
            </WithLogin>
          ) : (
            <ForAnyone draft={draft} />
          )}
        </div>
      </div>
    </Page>
  );
}

function ForAnyone({ draft }: { draft: ConfigDraft }) {
  const [oneDevice, setOneDevice] = useState(false);
  return (
    <>
      <Toggle
        label="One device, passed round"
        help="Two to six people take turns here."
        value={oneDevice}
        onValue={setOneDevice}
      />
      {oneDevice ? <OneDeviceForm draft={draft} /> : <RoomForm draft={draft} />}
    </>
  );
}

function ForGroup({ id, draft, login }: { id: string; draft: ConfigDraft; login: Login }) {
  const { value, failure } = useLoad(async () => {
    const { group } = await api(login.token).groups.getGroup({ group: id });
    if (group?.role !== GroupRole.ORGANISER) throw new Error("Only the group’s organisers can host for it.");
    return group;
  }, [id]);
  if (failure) {
    return (
      <>
        <PlayingAs login={login} />
        <ErrorNotice failure={failure} />
      </>
    );
  }
  if (!value) return <Waiting>Finding the group</Waiting>;
  return (
    <>
      <h2>
        For <bdi>{value.name}</bdi>
      </h2>
      <RoomForm draft={draft} group={{ id, organiser: login }} />
    </>
  );
}
