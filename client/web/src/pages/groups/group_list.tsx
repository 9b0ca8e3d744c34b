// The player's groups, and the way to start one.
import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Login } from "../../api/logins";
import { Button } from "../../ui/button";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { WithLogin } from "../../ui/with_login";
import { GroupRow } from "./group_row";
import { NewGroup } from "./new_group";
import { useGroups } from "./use_groups";

function Groups({ login }: { login: Login }) {
  const { value: groups, failure } = useGroups(login);
  const [starting, setStarting] = useState(false);
  if (!groups) return failure ? <ErrorNotice failure={failure} /> : <Waiting>Loading</Waiting>;
  if (groups.length === 0) return <NewGroup login={login} />;
  return (
    <>
      <ul class="group-list card link-list" aria-label="Your groups">
        {groups.map((group) => (
          <GroupRow key={group.id} group={group} login={login} />
        ))}
      </ul>
      {starting ? (
        <NewGroup login={login} autoFocus />
      ) : (
        <Button onClick={() => setStarting(true)}>
          <Plus /> Start a group
        </Button>
      )}
    </>
  );
}

export function GroupList() {
  return (
    <Page
      title="Groups"
      lead="A class or a club. Each member gets a code, is the same player on any device, and has a place in the league table."
    >
      <WithLogin>{(login) => <Groups login={login} />}</WithLogin>
    </Page>
  );
}
