// Loads a group as the current player, and keeps it up to date with their changes.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { isTemporary, type Failure } from "../../api/failure";
import type { Login } from "../../api/logins";
import type { Group, UpdateGroupRequest } from "../../generated/parlour/v1/group_service_pb";
import { Button } from "../../ui/button";
import { CodeLink } from "../../ui/code_link";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { useLoad } from "../../ui/use_load";
import { useLogin } from "../../ui/use_login";
import { noteOrganiser, runs } from "./organiser";

export interface OpenGroup {
  group: Group;
  login: Login;
  /** Gives the group as it is afterwards. */
  update: (change: UpdateGroupRequest["change"]) => Promise<Group | undefined>;
}

interface WithGroupProps {
  id: string;
  children: (open: OpenGroup) => ComponentChildren;
}

function Refusal({ failure, login }: { failure?: Failure; login?: Login }) {
  const lead = login ? `You are playing as ${login.name}.` : "A group is shown only to its members.";
  return (
    <Page title={login ? "This group did not open" : "Sign in to see this group"} lead={lead} width="narrow">
      <ErrorNotice failure={failure} />
      {failure && isTemporary(failure) && <Button onClick={() => location.reload()}>Try again</Button>}
      {login && (
        <a class="button" href="/me">
          Play as somebody else
        </a>
      )}
      <CodeLink />
    </Page>
  );
}

function Loader({ id, login, children }: WithGroupProps & { login: Login }) {
  const [changed, setChanged] = useState<Group>();
  const { value, failure } = useLoad(async () => {
    const { group } = await api(login.token).groups.getGroup({ group: id });
    if (group && runs(login, group)) noteOrganiser(login, [group]);
    return group;
  }, []);

  async function update(change: UpdateGroupRequest["change"]) {
    const { group } = await api(login.token).groups.updateGroup({ group: id, change });
    setChanged(group);
    return group;
  }

  const group = changed ?? value;
  if (group) return <>{children({ group, login, update })}</>;
  if (failure) return <Refusal failure={failure} login={login} />;
  return (
    <Page title="Group">
      <Waiting>Loading</Waiting>
    </Page>
  );
}

export function WithGroup(props: WithGroupProps) {
  const login = useLogin();
  return login ? <Loader key={login.token} login={login} {...props} /> : <Refusal />;
}
