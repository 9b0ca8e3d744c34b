// The player's groups, and the ways to start one, to help run one, or to bring a deleted one back.
import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { KeylessOrganisers, KeyReminder } from "../../players/key_reminder";
import { OrganiserSignIn } from "../../players/organiser_sign_in";
import { WithLogin } from "../../players/with_login";
import { GroupRow } from "../../shared/groups/group_row";
import { useGroups } from "../../shared/groups/use_groups";
import { Button } from "../../ui/button";
import { CardList } from "../../ui/card_list";
import { rich, t } from "../../ui/messages";
import { navigate } from "../../ui/navigation";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { Restorable } from "./entry";
import { NewGroup } from "./new_group";

function Groups({ login }: { login: Login }) {
  const { value, failure } = useGroups(login);
  const [starting, setStarting] = useState(false);
  if (!value)
    return failure ? <ErrorNotice failure={failure} /> : <Waiting>{t("teach.groups.loading")}</Waiting>;
  const { groups, deleted } = value;

  async function restore(group: string) {
    await api(login.token).groups.updateGroup({ group, change: { case: "restoreGroup", value: true } });
    navigate(`/groups/${group}`);
  }

  return (
    <>
      <KeyReminder />
      <KeylessOrganisers />
      {login.kind === "guest" && (
        <p class="notice">
          {rich("teach.groups.name_has_no_group", {
            name: <bdi>{login.name}</bdi>,
            a: (inner) => <a href="/login?next=/groups">{inner}</a>,
          })}
        </p>
      )}
      <CardList title={t("teach.groups.your_groups")}>
        {groups.map((group) => (
          <GroupRow key={group.id} group={group} />
        ))}
      </CardList>
      <CardList title={t("teach.groups.deleted_groups")}>
        {deleted.map(({ id, name, restorableUntilUnixTimeMs }) => (
          <Restorable
            key={id}
            name={name}
            untilMs={restorableUntilUnixTimeMs}
            onRestore={() => restore(id)}
          />
        ))}
      </CardList>
      {starting || groups.length === 0 ? (
        <NewGroup login={login} autoFocus={starting} />
      ) : (
        <Button onClick={() => setStarting(true)}>
          <Plus /> {t("teach.groups.start_a_group")}
        </Button>
      )}
      {login.kind !== "member" && (
        <a class="button quiet" href="/groups/invitation">
          {t("teach.groups.i_have_an_invitation")}
        </a>
      )}
    </>
  );
}

export function GroupList() {
  return (
    <Page title={t("teach.groups.groups")} lead={t("teach.groups.a_class_or_a")}>
      <WithLogin otherwise={<OrganiserSignIn newcomer={t("teach.groups.i_am_a_new")} />}>
        {(login) => <Groups login={login} />}
      </WithLogin>
    </Page>
  );
}
