// One group: its live rooms and league table, and for its organisers the ways to run it.
import { CalendarRange, GraduationCap, Play, Printer, Trophy, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { groupRooms } from "../../api/room_lists";
import { TableShown, type Group } from "../../generated/parlour/v1/group_service_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { KeyReminder } from "../../players/key_reminder";
import { GROUP_REFRESH_MS } from "../../shared/groups/use_groups";
import { Assignments } from "../../shared/homework/lists";
import { RoomRow } from "../../shared/rooms/room_row";
import { Button } from "../../ui/button";
import { CardList } from "../../ui/card_list";
import { Segmented } from "../../ui/fields";
import { useCommand } from "../../ui/hooks/use_command";
import { usePoll } from "../../ui/hooks/use_poll";
import { t } from "../../ui/messages";
import { Page } from "../../ui/page";
import { ordinal } from "../../ui/words";
import { AddNamesDialog } from "./add_names_dialog";
import { Restorable } from "./entry";
import { ForgetRequests } from "./forget_requests";
import { GroupMatches } from "./group_matches";
import { GroupSettings } from "./group_settings";
import { LeagueTable } from "./league_table";
import { MemberDialog } from "./member_dialog";
import { Organisers } from "./organisers";
import { TermMarks } from "./term_marks";
import type { OpenGroup } from "./with_group";

/** The length, with its dash, of a code that release 1.1.0 issued. */
const SHORT_CODE = 9;

function LiveRooms({ group, login }: OpenGroup) {
  const rooms = usePoll(() => groupRooms(login.token), GROUP_REFRESH_MS, []).value ?? [];
  return (
    <CardList title={t("teach.groups.live_rooms")}>
      {rooms
        .filter((room) => room.group === group.id)
        .map((room) => (
          <RoomRow key={room.id} room={room} />
        ))}
    </CardList>
  );
}

function ResultLinks({ group }: { group: Group }) {
  return (
    <>
      <a class="button" href={`/groups/${group.id}/term`}>
        <CalendarRange />{" "}
        {group.role === GroupRole.ORGANISER ? t("teach.groups.the_term") : t("teach.groups.my_term")}
      </a>
      <a class="button" href={`/ratings?group=${group.id}`}>
        <Trophy /> {t("teach.groups.ratings")}
      </a>
    </>
  );
}

const TABLES_SHOWN = [
  { value: TableShown.TOP, label: t("teach.groups.the_top") },
  { value: TableShown.ALL, label: t("teach.groups.everybody") },
  { value: TableShown.OWN, label: t("teach.groups.only_themselves") },
];

function TableChoice({ group, update }: OpenGroup) {
  const { run } = useCommand();
  return (
    <Segmented
      label={t("teach.groups.in_tables_members_see")}
      help={t("teach.groups.the_top_is_the")}
      choices={TABLES_SHOWN}
      value={group.tableShown || TableShown.TOP}
      onValue={(value) => run(() => update({ case: "tableShown", value }))}
    />
  );
}

function ShortCodes({ group }: { group: Group }) {
  const count = group.members.filter(({ code }) => code.length <= SHORT_CODE).length;
  if (count === 0) return null;
  return <small>{t("teach.groups.members_have_an_older", { count })}</small>;
}

function MemberView(open: OpenGroup) {
  const { group, login } = open;
  const own = group.members.find(({ player }) => player?.id === login.id);
  const lead = own?.rounds
    ? own.rank
      ? t("teach.groups.you_are_place_with", {
          place: ordinal(own.rank),
          count: own.points,
        })
      : t("teach.groups.you_have_points", { count: own.points })
    : t("teach.groups.play_in_a_game", { name: group.organiser?.name });
  return (
    <Page title={group.name} lead={lead}>
      <div class="group-actions row">
        <a class="button primary" href="/">
          {t("teach.groups.join_a_game")}
        </a>
        <ResultLinks group={group} />
      </div>
      <LiveRooms {...open} />
      <Assignments title={t("teach.groups.homework")} login={login} groups={[group]} all />
      <LeagueTable members={group.members} me={login.id} />
      <TermMarks {...open}>{t("teach.groups.your_own_answer_time")}</TermMarks>
    </Page>
  );
}

function OrganiserView(open: OpenGroup) {
  const { group, update } = open;
  const [adding, setAdding] = useState(false);
  const [memberId, setMemberId] = useState<string>();
  const member = group.members.find(({ player }) => player?.id === memberId);
  const lead = t("teach.groups.members_give_each_their", { count: group.members.length });
  return (
    <Page title={group.name} lead={lead}>
      <KeyReminder />
      <div class="group-actions row">
        <a class="button primary" href={`/host?group=${group.id}`}>
          <Play /> {t("teach.groups.host_a_game")}
        </a>
        <a class="button" href={`/groups/${group.id}/slips`}>
          <Printer /> {t("teach.groups.print_slips")}
        </a>
        <Button onClick={() => setAdding(true)}>
          <UserPlus /> {t("teach.groups.add_names")}
        </Button>
        <ResultLinks group={group} />
        <a class="button" href="/teach">
          <GraduationCap /> {t("teach.groups.sets_and_homework")}
        </a>
      </div>
      <ForgetRequests {...open} />
      <LiveRooms {...open} />
      <LeagueTable members={group.members} onManage={setMemberId} />
      <TableChoice {...open} />
      <ShortCodes group={group} />
      <CardList title={t("teach.groups.dropped_members")}>
        {group.dropped.map(({ player, restorableUntilUnixTimeMs }) => (
          <Restorable
            key={player?.id}
            name={player?.name ?? ""}
            untilMs={restorableUntilUnixTimeMs}
            onRestore={() => update({ case: "restore", value: player?.id ?? "" })}
          />
        ))}
      </CardList>
      <TermMarks {...open}>{t("teach.groups.each_members_answer_time")}</TermMarks>
      <Assignments title={t("teach.groups.homework")} login={open.login} groups={[group]} all />
      <GroupMatches {...open} />
      <Organisers {...open} />
      <GroupSettings {...open} />
      {adding && <AddNamesDialog {...open} onClose={() => setAdding(false)} />}
      {member && <MemberDialog {...open} member={member} onClose={() => setMemberId(undefined)} />}
    </Page>
  );
}

export function GroupPage(open: OpenGroup) {
  return open.group.role === GroupRole.ORGANISER ? <OrganiserView {...open} /> : <MemberView {...open} />;
}
