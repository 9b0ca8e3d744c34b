// Classes and clubs: the list at /groups, one group at /groups/ID, and its slips at /groups/ID/slips.
import { GroupList } from "./group_list";
import { GroupPage } from "./group_page";
import "./groups.css";
import { SlipsPage } from "./slips";
import { WithGroup } from "./with_group";

export function GroupsPage({ path: [id, part] }: { path: string[] }) {
  if (!id) return <GroupList />;
  return (
    <WithGroup id={id}>
      {(open) => (part === "slips" ? <SlipsPage {...open} /> : <GroupPage {...open} />)}
    </WithGroup>
  );
}
