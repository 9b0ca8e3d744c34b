// Loads a group as this tab's player, and keeps it up to date.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ComponentChildren } from "preact";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import type {
  Group,
  NameChoices,
  UpdateGroupRequestSchema,
  UpdateGroupResponse,
} from "../../generated/parlour/v1/group_service_pb";
import { t } from "../../ui/messages";
import { WithLoaded } from "../parts/with_loaded";

type Change = MessageInitShape<typeof UpdateGroupRequestSchema>["change"];

export interface OpenGroup {
  group: Group;
  login: Login;
  /** Returns once the page shows the change. The answer has no group if this player no longer runs it. */
  update: (change: Change, choices?: NameChoices) => Promise<UpdateGroupResponse>;
}

export function WithGroup({
  id,
  children,
}: {
  id: string;
  children: (open: OpenGroup) => ComponentChildren;
}) {
  return (
    <WithLoaded
      words={{
        finding: t("teach.groups.finding_the_group"),
        failed: t("teach.groups.this_group_did_not"),
        signIn: t("teach.groups.sign_in_to_see"),
      }}
      audience={t("teach.groups.it_is_shown_only")}
      load={({ token }) => api(token).groups.getGroup({ group: id })}
    >
      {({ group }, login, refresh) => {
        async function update(change: Change, choices?: NameChoices) {
          const answer = await api(login.token).groups.updateGroup({ group: id, change, choices });
          if (answer.group) await refresh();
          return answer;
        }
        return group && children({ group, login, update });
      }}
    </WithLoaded>
  );
}
