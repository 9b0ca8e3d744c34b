// A link to a group, in a list.
import { Medal } from "lucide-preact";
import type { Group } from "../../generated/parlour/v1/group_service_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { LinkRow } from "../../ui/link_row";
import { t } from "../../ui/messages";

export function GroupRow({ group }: { group: Group }) {
  const { id, name, role, organiser, forgetRequests } = group;
  const text =
    role === GroupRole.ORGANISER ? t("You run this group") : t("Run by {name}", { name: organiser?.name });
  const flag =
    forgetRequests > 0
      ? t("{count, plural, one {# request to be forgotten} other {# requests to be forgotten}}", {
          count: forgetRequests,
        })
      : undefined;
  return <LinkRow href={`/groups/${id}`} Icon={Medal} title={name} text={text} flag={flag} />;
}
