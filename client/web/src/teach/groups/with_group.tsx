// Loads a group as this tab's player, and keeps it up to date.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type { ComponentChildren } from "preact";
import { api } from "../../api/client";
import { isTemporary, type Failure } from "../../api/failure";
import type { Login } from "../../api/logins";
import type {
  Group,
  NameChoices,
  UpdateGroupRequestSchema,
  UpdateGroupResponse,
} from "../../generated/parlour/v1/group_service_pb";
import { CodeLink } from "../../players/code_link";
import { KeySignIn } from "../../players/organiser_sign_in";
import { PlayingAs } from "../../players/playing_as";
import { useLogin } from "../../players/use_login";
import { GROUP_REFRESH_MS } from "../../shared/groups/use_groups";
import { Button } from "../../ui/button";
import { usePoll } from "../../ui/hooks/use_poll";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";

type Change = MessageInitShape<typeof UpdateGroupRequestSchema>["change"];

export interface OpenGroup {
  group: Group;
  login: Login;
  /** Returns once the page shows the change. The answer has no group if this player no longer runs it. */
  update: (change: Change, choices?: NameChoices) => Promise<UpdateGroupResponse>;
}

interface WithGroupProps {
  id: string;
  children: (open: OpenGroup) => ComponentChildren;
}

function Refusal({ failure, login }: { failure: Failure; login: Login }) {
  return (
    <Page title="This group did not open" width="narrow">
      <PlayingAs login={login} />
      <ErrorNotice failure={failure} />
      {isTemporary(failure) && <Button onClick={() => location.reload()}>Try again</Button>}
      <CodeLink />
    </Page>
  );
}

function Loader({ id, login, children }: WithGroupProps & { login: Login }) {
  const { groups } = api(login.token);
  const { value, failure, refresh } = usePoll(() => groups.getGroup({ group: id }), GROUP_REFRESH_MS, []);

  async function update(change: Change, choices?: NameChoices) {
    const answer = await groups.updateGroup({ group: id, change, choices });
    if (answer.group) await refresh();
    return answer;
  }

  const group = value?.group;
  if (group && (!failure || isTemporary(failure))) return <>{children({ group, login, update })}</>;
  if (failure) return <Refusal failure={failure} login={login} />;
  return (
    <Page title="Group">
      <Waiting>Loading</Waiting>
    </Page>
  );
}

export function WithGroup(props: WithGroupProps) {
  const login = useLogin();
  if (login) return <Loader key={login.token} login={login} {...props} />;
  return (
    <Page
      title="Sign in to see this group"
      lead="It is shown only to its organisers and members."
      width="narrow"
    >
      <KeySignIn />
    </Page>
  );
}
