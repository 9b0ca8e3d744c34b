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
    <CardList title={t("Live rooms")}>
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
        <CalendarRange /> {group.role === GroupRole.ORGANISER ? t("The term") : t("My term")}
      </a>
      <a class="button" href={`/ratings?group=${group.id}`}>
        <Trophy /> {t("Ratings")}
      </a>
    </>
  );
}

const TABLES_SHOWN = [
  { value: TableShown.TOP, label: t("The top") },
  { value: TableShown.ALL, label: t("Everybody") },
  { value: TableShown.OWN, label: t("Only themselves") },
];

function TableChoice({ group, update }: OpenGroup) {
  const { run } = useCommand();
  return (
    <Segmented
      label={t("In tables, members see")}
      help={t("The top is the first five places, and never more than half of the group.")}
      choices={TABLES_SHOWN}
      value={group.tableShown || TableShown.TOP}
      onValue={(value) => run(() => update({ case: "tableShown", value }))}
    />
  );
}

function ShortCodes({ group }: { group: Group }) {
  const count = group.members.filter(({ code }) => code.length <= SHORT_CODE).length;
  if (count === 0) return null;
  return (
    <small>
      {t(
        "{count, plural, one {# member has} other {# members have}} an older, 8-character passcode. It still works, but can be held up while somebody on the same network guesses passcodes. “New passcode”, beside a member, gives a longer one.",
        { count },
      )}
    </small>
  );
}

function MemberView(open: OpenGroup) {
  const { group, login } = open;
  const own = group.members.find(({ player }) => player?.id === login.id);
  const lead = own?.rounds
    ? own.rank
      ? t("You are {place}, with {count, plural, one {# point} other {# points}}.", {
          place: ordinal(own.rank),
          count: own.points,
        })
      : t("You have {count, plural, one {# point} other {# points}}.", { count: own.points })
    : t("Play in a game with {name} to score your first points.", { name: group.organiser?.name });
  return (
    <Page title={group.name} lead={lead}>
      <div class="group-actions row">
        <a class="button primary" href="/">
          {t("Join a game")}
        </a>
        <ResultLinks group={group} />
      </div>
      <LiveRooms {...open} />
      <Assignments title={t("Homework")} login={login} groups={[group]} all />
      <LeagueTable members={group.members} me={login.id} />
      <TermMarks {...open}>{t("Your own answer, time and points in every round.")}</TermMarks>
    </Page>
  );
}

function OrganiserView(open: OpenGroup) {
  const { group, update } = open;
  const [adding, setAdding] = useState(false);
  const [memberId, setMemberId] = useState<string>();
  const member = group.members.find(({ player }) => player?.id === memberId);
  const lead = t(
    "{count, plural, one {# member} other {# members}}. Give each their slip, and host games from here so that their points count.",
    { count: group.members.length },
  );
  return (
    <Page title={group.name} lead={lead}>
      <KeyReminder />
      <div class="group-actions row">
        <a class="button primary" href={`/host?group=${group.id}`}>
          <Play /> {t("Host a game")}
        </a>
        <a class="button" href={`/groups/${group.id}/slips`}>
          <Printer /> {t("Print slips")}
        </a>
        <Button onClick={() => setAdding(true)}>
          <UserPlus /> {t("Add names")}
        </Button>
        <ResultLinks group={group} />
        <a class="button" href="/teach">
          <GraduationCap /> {t("Sets and homework")}
        </a>
      </div>
      <ForgetRequests {...open} />
      <LiveRooms {...open} />
      <LeagueTable members={group.members} onManage={setMemberId} />
      <TableChoice {...open} />
      <ShortCodes group={group} />
      <CardList title={t("Dropped members")}>
        {group.dropped.map(({ player, restorableUntilUnixTimeMs }) => (
          <Restorable
            key={player?.id}
            name={player?.name ?? ""}
            untilMs={restorableUntilUnixTimeMs}
            onRestore={() => update({ case: "restore", value: player?.id ?? "" })}
          />
        ))}
      </CardList>
      <TermMarks {...open}>
        {t(
          "Each member’s answer, time and points in every round, for a spreadsheet. A member with no marks has a row that says so.",
        )}
      </TermMarks>
      <Assignments title={t("Homework")} login={open.login} groups={[group]} all />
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
