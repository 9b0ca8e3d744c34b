// Classes and clubs: the list at /groups, one group at /groups/ID, its slips at /groups/ID/slips, its
// figures at /groups/ID/term, and an invitation to help run one at /groups/invitation#CODE.
import { GroupList } from "./group_list";
import { GroupPage } from "./group_page";
import "./groups.css";
import { InvitationPage } from "./invitation";
import { SlipsPage } from "./slips";
import { TermPage } from "./term";
import { WithGroup } from "./with_group";

export function GroupsPage({ path: [id, part] }: { path: string[] }) {
  if (!id) return <GroupList />;
  if (id === "invitation") return <InvitationPage />;
  return (
    <WithGroup id={id}>
      {(open) => {
        if (part === "term") return <TermPage {...open} />;
        return part === "slips" ? <SlipsPage {...open} /> : <GroupPage {...open} />;
      }}
    </WithGroup>
  );
}
