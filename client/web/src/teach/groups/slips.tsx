// A slip for each member, or for the one in `?member=ID`, to print and cut out.
import { Printer } from "lucide-preact";
import type { GroupMember } from "../../generated/parlour/v1/group_service_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { AddressWarning, SignInCode } from "../../players/sign_in_code";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { route } from "../../ui/navigation";
import { Page } from "../../ui/page";
import "./slips.css";
import type { OpenGroup } from "./with_group";

function Slip({ groupName, member }: { groupName: string; member: GroupMember }) {
  return (
    <li class="slip">
      <h2>
        <bdi>{member.wholeName}</bdi>
      </h2>
      <p class="muted">
        <bdi>{groupName}</bdi>
      </p>
      <SignInCode code={member.code} />
      <small>{t("teach.groups.keep_this_slip_the")}</small>
    </li>
  );
}

function byName(one: GroupMember, other: GroupMember): number {
  return one.wholeName.localeCompare(other.wholeName);
}

export function SlipsPage({ group }: OpenGroup) {
  const back = (
    <a class="button" href={`/groups/${group.id}`}>
      {t("teach.groups.back_to_the_group")}
    </a>
  );
  if (group.role !== GroupRole.ORGANISER) {
    return (
      <Page title={t("teach.groups.only_an_organiser_can")} width="narrow">
        {back}
      </Page>
    );
  }
  const only = route.value.searchParams.get("member");
  const members = group.members.filter(({ player }) => !only || player?.id === only).sort(byName);
  return (
    <div class="printed-page">
      <Page
        title={t("teach.groups.slips_for_group", { group: group.name })}
        lead={t("teach.groups.cut_along_the_dashed")}
      >
        <div class="group-actions row">
          <Button variant="primary" disabled={members.length === 0} onClick={() => print()}>
            <Printer /> {t("teach.groups.print_slips_2", { count: members.length })}
          </Button>
          {back}
        </div>
        <AddressWarning />
        <ul class="slips printed" aria-label={t("teach.groups.slips")}>
          {members.map((member) => (
            <Slip key={member.player?.id} groupName={group.name} member={member} />
          ))}
        </ul>
      </Page>
    </div>
  );
}
