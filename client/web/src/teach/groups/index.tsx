// Classes and clubs: the list at /groups, one group at /groups/ID, its slips at /groups/ID/slips, and an
// invitation to help run one at /groups/invitation#CODE.
import { GroupList } from "./group_list";
import { GroupPage } from "./group_page";
import "./groups.css";
import { InvitationPage } from "./invitation";
import { SlipsPage } from "./slips";
import { WithGroup } from "./with_group";

export function GroupsPage({ path: [id, part] }: { path: string[] }) {
  if (!id) return <GroupList />;
  if (id === "invitation") return <InvitationPage />;
  return (
    <WithGroup id={id}>
      {(open) => (part === "slips" ? <SlipsPage {...open} /> : <GroupPage {...open} />)}
    </WithGroup>
  );
}
