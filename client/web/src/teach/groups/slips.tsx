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
      <small>
        {t(
          "Keep this slip. The passcode is only for you. If the address changes, type the same passcode at the new one.",
        )}
      </small>
    </li>
  );
}

function byName(one: GroupMember, other: GroupMember): number {
  return one.wholeName.localeCompare(other.wholeName);
}

export function SlipsPage({ group }: OpenGroup) {
  const back = (
    <a class="button" href={`/groups/${group.id}`}>
      {t("Back to the group")}
    </a>
  );
  if (group.role !== GroupRole.ORGANISER) {
    return (
      <Page title={t("Only an organiser can print the slips")} width="narrow">
        {back}
      </Page>
    );
  }
  const only = route.value.searchParams.get("member");
  const members = group.members.filter(({ player }) => !only || player?.id === only).sort(byName);
  return (
    <div class="printed-page">
      <Page
        title={t("Slips for {group}", { group: group.name })}
        lead={t(
          "Cut along the dashed lines. A passcode is like a password, so keep this page off the projector.",
        )}
      >
        <div class="group-actions row">
          <Button variant="primary" disabled={members.length === 0} onClick={() => print()}>
            <Printer /> {t("Print {count, plural, one {# slip} other {# slips}}", { count: members.length })}
          </Button>
          {back}
        </div>
        <AddressWarning />
        <ul class="slips printed" aria-label={t("Slips")}>
          {members.map((member) => (
            <Slip key={member.player?.id} groupName={group.name} member={member} />
          ))}
        </ul>
      </Page>
    </div>
  );
}
