// The form that makes a group.
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import type { NameChoices } from "../../generated/parlour/v1/group_service_pb";
import { openAsOrganiser } from "../../players/key_reminder";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { useAction } from "../../ui/hooks/use_action";
import { rich, t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";
import { bytesOf, NamesField, type Names } from "./names_field";
import { NamesPreview } from "./names_preview";

export function NewGroup({ login, autoFocus }: { login: Login; autoFocus?: boolean }) {
  const [name, setName] = useState("");
  const [names, setNames] = useState<Names>("");
  const [bytes, setBytes] = useState<Uint8Array>();
  const { busy, failure, run } = useAction();
  const hasList = typeof names !== "string" || names.trim() !== "";

  async function create(choices?: NameChoices) {
    const { group, key } = await api(login.token).groups.createGroup({ name, names: bytes, choices });
    openAsOrganiser(`/groups/${group?.id}`, login, key);
  }

  if (bytes) {
    return (
      <section class="card stack">
        <h2>{t("teach.groups.check_the_names_for", { group: name })}</h2>
        <NamesPreview
          login={login}
          names={bytes}
          action={(count) => t("teach.groups.create_with_members", { count })}
          onAgree={create}
          onBack={() => setBytes(undefined)}
        />
      </section>
    );
  }
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) run(async () => (hasList ? setBytes(await bytesOf(names)) : create()));
      }}
    >
      <h2>{t("teach.groups.start_a_group")}</h2>
      <TextField
        label={t("teach.groups.group_name")}
        placeholder={t("teach.groups.such_as_class_7b")}
        dir="auto"
        value={name}
        onValue={setName}
        maxLength={60}
        required
        autoFocus={autoFocus}
      />
      <NamesField value={names} onValue={setNames} />
      <ErrorNotice failure={failure} />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {hasList ? t("teach.groups.check_the_names") : t("teach.groups.create_group")}
      </Button>
      <small class="centre">
        {rich("teach.groups.the_group_will_belong", {
          name: login.name,
          b: (inner) => <b>{inner}</b>,
        })}{" "}
        <a href="/me">{t("teach.groups.not_you")}</a>
      </small>
    </form>
  );
}
