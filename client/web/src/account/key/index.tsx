// An organiser's key, at /key: to print, copy, give to a password manager, or replace.
import { Check, Printer, RefreshCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { deviceOwner, setDeviceOwner, type Login } from "../../api/logins";
import { noteKey } from "../../api/sign_in";
import type { OrganiserKey } from "../../generated/parlour/v1/player_pb";
import { OwnDeviceToggle } from "../../players/code_sign_in_form";
import { nextPage } from "../../players/next_page";
import { KeySignIn } from "../../players/organiser_sign_in";
import { WithLogin } from "../../players/with_login";
import { Button } from "../../ui/button";
import { CopyButton } from "../../ui/copy_button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { useAction } from "../../ui/hooks/use_action";
import { useLoad } from "../../ui/hooks/use_load";
import { rich, t } from "../../ui/messages";
import { navigate, route } from "../../ui/navigation";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import "./key.css";
import { PasswordManagerForm } from "./password_manager_form";

function goOn(): void {
  navigate(nextPage(route.value), { replace: true });
}

function KeySheet({ name, code }: { name: string; code: string }) {
  return (
    <section class="key-sheet stack tight">
      <h2>{rich("account.key.parlour_organiser_key_for", { name: <bdi>{name}</bdi> })}</h2>
      <code dir="ltr">{code}</code>
      <small>{t("account.key.open_parlour_choose_groups")}</small>
    </section>
  );
}

function Key({ login, first }: { login: Login; first: OrganiserKey }) {
  const [key, setKey] = useState(first);
  const [replacing, setReplacing] = useState(false);
  const { busy, failure, run } = useAction();

  async function change(what: "saved" | "replace") {
    const reply = await api(login.token).players.updateOrganiserKey({ change: { case: what, value: true } });
    noteKey(login, reply.key);
    if (reply.key) setKey(reply.key);
  }

  return (
    <>
      {key.code !== first.code && <p class="notice good">{t("account.key.this_is_the_new")}</p>}
      <KeySheet name={login.name} code={key.code} />
      <div class="key-actions row">
        <Button size="small" onClick={() => print()}>
          <Printer /> {t("account.key.print")}
        </Button>
        <CopyButton text={key.code} label={t("account.key.copy")} />
        <PasswordManagerForm key={key.code} name={login.name} code={key.code} />
      </div>
      <OwnDeviceToggle
        value={deviceOwner()?.id === login.id}
        onValue={(own) => setDeviceOwner(own ? login : undefined)}
      />
      <ErrorNotice failure={failure} />
      <Button
        variant="primary"
        size="large"
        busy={busy}
        onClick={() => run(() => change("saved").then(goOn))}
      >
        <Check /> {t("account.key.i_have_saved_it")}
      </Button>
      <div class="button-grid">
        <Button variant="quiet" onClick={goOn}>
          {key.saved ? t("account.key.back") : t("account.key.later")}
        </Button>
        <Button variant="quiet" onClick={() => setReplacing(true)}>
          <RefreshCw /> {t("account.key.replace_key")}
        </Button>
      </div>
      {replacing && (
        <ConfirmDialog
          title={t("account.key.replace_your_key")}
          text={t("account.key.the_old_key_stops")}
          action={t("account.key.make_a_new_key")}
          onConfirm={() => change("replace")}
          onClose={() => setReplacing(false)}
        />
      )}
    </>
  );
}

function Loader({ login }: { login: Login }) {
  const { value, failure } = useLoad(() => api(login.token).players.getOrganiserKey({}), []);
  if (!value)
    return failure ? <ErrorNotice failure={failure} /> : <Waiting>{t("account.key.loading")}</Waiting>;
  if (value.key) return <Key login={login} first={value.key} />;
  return (
    <p class="notice">
      {rich("account.key.name_has_no_key", { name: <bdi>{login.name}</bdi> })}{" "}
      {login.kind === "member" ? t("account.key.a_member_signs_in") : t("account.key.a_group_or_a")}
    </p>
  );
}

export function KeyPage() {
  return (
    <div class="key-page">
      <Page title={t("account.key.your_organiser_key")} lead={t("account.key.it_is_how_you")} width="narrow">
        <WithLogin otherwise={<KeySignIn />}>{(login) => <Loader login={login} />}</WithLogin>
      </Page>
    </div>
  );
}
