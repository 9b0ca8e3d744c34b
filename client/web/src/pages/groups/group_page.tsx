// One group: its league table, and for its organiser the ways to run it.
import { Play, Printer, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { pickLogin } from "../../api/logins";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { ordinal, plural } from "../../ui/words";
import { AddNamesDialog } from "./add_names_dialog";
import { GroupSettings } from "./group_settings";
import { LeagueTable } from "./league_table";
import { MemberDialog } from "./member_dialog";
import { runs } from "./organiser";
import { Ownership } from "./ownership";
import { TermMarks } from "./term_marks";
import type { OpenGroup } from "./with_group";

function MemberView({ group, login }: OpenGroup) {
  const own = group.members.find(({ player }) => player?.id === login.id);
  const lead = own?.rounds
    ? `You are ${ordinal(own.rank)}, with ${plural(own.points, "point")}.`
    : `Play in a game with ${group.organiser?.name} to score your first points.`;
  return (
    <Page title={group.name} lead={lead}>
      <LeagueTable members={group.members} me={login.id} />
      <a class="button primary" href="/">
        Join a game
      </a>
    </Page>
  );
}

function OrganiserView(open: OpenGroup) {
  const { group, login } = open;
  const [adding, setAdding] = useState(false);
  const [memberId, setMemberId] = useState<string>();
  const member = group.members.find(({ player }) => player?.id === memberId);
  const lead = `${plural(group.members.length, "member")}. Give each their slip, and host games from here so that their points count.`;
  return (
    <Page title={group.name} lead={lead}>
      <div class="group-actions row">
        <a class="button primary" href={`/host?group=${group.id}`} onClick={() => pickLogin(login)}>
          <Play /> Host a game
        </a>
        <a class="button" href={`/groups/${group.id}/slips`}>
          <Printer /> Print slips
        </a>
        <Button onClick={() => setAdding(true)}>
          <UserPlus /> Add names
        </Button>
      </div>
      <Ownership login={login} />
      <LeagueTable members={group.members} onManage={setMemberId} />
      <TermMarks {...open} />
      <GroupSettings {...open} />
      {adding && <AddNamesDialog {...open} onClose={() => setAdding(false)} />}
      {member && <MemberDialog {...open} member={member} onClose={() => setMemberId(undefined)} />}
    </Page>
  );
}

export function GroupPage(open: OpenGroup) {
  return runs(open.login, open.group) ? <OrganiserView {...open} /> : <MemberView {...open} />;
}
