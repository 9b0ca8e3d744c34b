// Makes a room: for anyone, for a group, or for people who share one device.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { teaching } from "../../api/teaching";
import { gameOf, GAMES } from "../../games/catalogue";
import type { GameUi } from "../../games/game_ui";
import type { GameOptions } from "../../generated/parlour/v1/options_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { CodeSignInForm } from "../../players/code_sign_in_form";
import { PlayingAs } from "../../players/playing_as";
import { WithLogin } from "../../players/with_login";
import { lastLesson, lessonDraft } from "../../shared/groups/last_lesson";
import { newDraft, type ConfigDraft } from "../../shared/options/config_draft";
import { ConfigEditor } from "../../shared/options/config_editor";
import { WithTables } from "../../shared/options/with_tables";
import { Toggle } from "../../ui/fields";
import { useLoad } from "../../ui/hooks/use_load";
import { rich, t } from "../../ui/messages";
import { route } from "../../ui/navigation";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { OneDeviceForm } from "../one_device/form";
import "./host.css";
import { RoomForm } from "./room_form";

export function HostPage() {
  const asked = route.value.searchParams;
  const group = asked.get("group");
  const game = GAMES.find(({ name }) => name === asked.get("game"));
  const signIn = (
    <Page title={t("room.host.host_a_game")} width="narrow">
      <div class="card">
        <CodeSignInForm action={t("room.host.sign_in")} forKey />
      </div>
    </Page>
  );
  return (
    <WithTables>
      {(tables) =>
        group ? (
          <WithLogin otherwise={signIn}>
            {(login) => <ForGroup id={group} set={asked.get("set")} {...{ tables, game, login }} />}
          </WithLogin>
        ) : (
          <HostForm first={newDraft(tables, game ?? GAMES[0])}>
            {(draft) => <ForAnyone draft={draft} />}
          </HostForm>
        )
      }
    </WithTables>
  );
}

function HostForm({
  first,
  children,
}: {
  first: ConfigDraft;
  children: (draft: ConfigDraft) => ComponentChildren;
}) {
  const [draft, setDraft] = useState(first);
  const game = gameOf(draft.config);
  return (
    <Page title={t("room.host.host_a_game")} lead={game.tagline} width="wide" tone={game.tone}>
      <div class="host-columns">
        <ConfigEditor draft={draft} onDraft={setDraft} />
        <div class="card stack">{children(draft)}</div>
      </div>
    </Page>
  );
}

function ForAnyone({ draft }: { draft: ConfigDraft }) {
  const [oneDevice, setOneDevice] = useState(false);
  return (
    <>
      <Toggle
        label={t("room.host.one_device_passed_round")}
        help={t("room.host.two_to_six_people")}
        value={oneDevice}
        onValue={setOneDevice}
      />
      {oneDevice ? <OneDeviceForm draft={draft} /> : <RoomForm draft={draft} />}
    </>
  );
}

interface ForGroupProps {
  id: string;
  /** The id of the set to play. */
  set: string | null;
  game: GameUi | undefined;
  tables: GameOptions[];
  login: Login;
}

function ForGroup({ id, set, game, tables, login }: ForGroupProps) {
  const { value, failure } = useLoad(async () => {
    const { groups } = await api(login.token).groups.listGroups({});
    const group = groups.find((each) => each.id === id);
    if (group?.role !== GroupRole.ORGANISER) throw new Error(t("room.host.only_organisers"));
    const puzzles = set
      ? (await teaching(login.token).getSet({ puzzleSet: set })).puzzleSet?.config
      : undefined;
    const wanted = puzzles ? gameOf(puzzles) : game;
    const last = lastLesson(id, groups, wanted);
    return { group, last, first: lessonDraft(tables, last, wanted ?? GAMES[0], puzzles) };
  }, [id]);
  if (!value) {
    return (
      <Page title={t("room.host.host_a_game")} width="narrow">
        {failure ? <PlayingAs login={login} /> : <Waiting>{t("room.host.finding_the_group")}</Waiting>}
        <ErrorNotice failure={failure} />
      </Page>
    );
  }
  return (
    <HostForm first={value.first}>
      {(draft) => (
        <>
          <h2>{rich("room.host.for_group", { group: <bdi>{value.group.name}</bdi> })}</h2>
          <RoomForm draft={draft} group={{ id, organiser: login, last: value.last }} />
        </>
      )}
    </HostForm>
  );
}
