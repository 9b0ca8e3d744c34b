// A link to a group, in a list.
import { Medal } from "lucide-preact";
import type { Group } from "../../generated/parlour/v1/group_service_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { LinkRow } from "../../ui/link_row";
import { t } from "../../ui/messages";

export function GroupRow({ group }: { group: Group }) {
  const { id, name, role, organiser, forgetRequests } = group;
  const text =
    role === GroupRole.ORGANISER
      ? t("shared.groups.you_run_this_group")
      : t("shared.groups.run_by_name", { name: organiser?.name });
  const flag =
    forgetRequests > 0
      ? t("shared.groups.requests_to_be_forgotten", {
          count: forgetRequests,
        })
      : undefined;
  return <LinkRow href={`/groups/${id}`} Icon={Medal} title={name} text={text} flag={flag} />;
}
