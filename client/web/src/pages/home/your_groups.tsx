// The groups that this tab's player runs or belongs to.
import type { Login } from "../../api/logins";
import { CardList } from "../../ui/card_list";
import { GroupRow } from "../groups/group_row";
import { useGroups } from "../groups/use_groups";

export function YourGroups({ login }: { login: Login }) {
  const groups = useGroups(login).value?.groups ?? [];
  return (
    <CardList title="Your groups">
      {groups.map((group) => (
        <GroupRow key={group.id} group={group} />
      ))}
    </CardList>
  );
}
