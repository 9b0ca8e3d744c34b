// The form that makes a group.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { openAsOrganiser } from "../../ui/key_reminder";
import { ErrorNotice } from "../../ui/notice";
import { useAction } from "../../ui/use_action";
import { bytesOf, NamesField, type Names } from "./names_field";

export function NewGroup({ login, autoFocus }: { login: Login; autoFocus?: boolean }) {
  const [name, setName] = useState("");
  const [names, setNames] = useState<Names>("");
  const { busy, failure, run } = useAction();

  async function create() {
    const { group, key } = await api(login.token).groups.createGroup({ name, names: await bytesOf(names) });
    openAsOrganiser(`/groups/${group?.id}`, login, key);
  }

  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) run(create);
      }}
    >
      <h2>Start a group</h2>
      <TextField
        label="Group name"
        placeholder="Such as Class 7B"
        value={name}
        onValue={setName}
        required
        autoFocus={autoFocus}
      />
      <NamesField value={names} onValue={setNames} />
      <ErrorNotice failure={failure} />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        Create group
      </Button>
      <small class="centre">
        The group will belong to your player, <b>{login.name}</b>. <a href="/me">Not you?</a>
      </small>
    </form>
  );
}
