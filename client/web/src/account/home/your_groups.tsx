// The groups that this tab's player runs or belongs to.
import type { Login } from "../../api/logins";
import { GroupRow } from "../../shared/groups/group_row";
import { useGroups } from "../../shared/groups/use_groups";
import { CardList } from "../../ui/card_list";
import { t } from "../../ui/messages";

export function YourGroups({ login }: { login: Login }) {
  const groups = useGroups(login).value?.groups ?? [];
  return (
    <CardList title={t("account.home.your_groups")}>
      {groups.map((group) => (
        <GroupRow key={group.id} group={group} />
      ))}
    </CardList>
  );
}
