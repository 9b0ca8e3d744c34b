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
      <h2>{rich("Parlour organiser key for {name}", { name: <bdi>{name}</bdi> })}</h2>
      <code dir="ltr">{code}</code>
      <small>
        {t(
          "Open Parlour, choose “Groups”, and type this key. It works on any device, and at any address that this server has. Whoever has it can read your groups’ passcodes and marks.",
        )}
      </small>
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
      {key.code !== first.code && (
        <p class="notice good">{t("This is the new key. The old one no longer works.")}</p>
      )}
      <KeySheet name={login.name} code={key.code} />
      <div class="key-actions row">
        <Button size="small" onClick={() => print()}>
          <Printer /> {t("Print")}
        </Button>
        <CopyButton text={key.code} label={t("Copy")} />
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
        <Check /> {t("I have saved it")}
      </Button>
      <div class="button-grid">
        <Button variant="quiet" onClick={goOn}>
          {key.saved ? t("Back") : t("Later")}
        </Button>
        <Button variant="quiet" onClick={() => setReplacing(true)}>
          <RefreshCw /> {t("Replace key")}
        </Button>
      </div>
      {replacing && (
        <ConfirmDialog
          title={t("Replace your key?")}
          text={t(
            "The old key stops working, and you are signed out on every other device. Your groups and marks stay.",
          )}
          action={t("Make a new key")}
          onConfirm={() => change("replace")}
          onClose={() => setReplacing(false)}
        />
      )}
    </>
  );
}

function Loader({ login }: { login: Login }) {
  const { value, failure } = useLoad(() => api(login.token).players.getOrganiserKey({}), []);
  if (!value) return failure ? <ErrorNotice failure={failure} /> : <Waiting>{t("Loading")}</Waiting>;
  if (value.key) return <Key login={login} first={value.key} />;
  return (
    <p class="notice">
      {rich("{name} has no key.", { name: <bdi>{login.name}</bdi> })}{" "}
      {login.kind === "member"
        ? t("A member signs in with their slip.")
        : t("A group or a tournament comes with one.")}
    </p>
  );
}

export function KeyPage() {
  return (
    <div class="key-page">
      <Page
        title={t("Your organiser key")}
        lead={t(
          "It is how you get back to your groups and tournaments. Keep a copy, and keep it off the projector.",
        )}
        width="narrow"
      >
        <WithLogin otherwise={<KeySignIn />}>{(login) => <Loader login={login} />}</WithLogin>
      </Page>
    </div>
  );
}
