// One tournament: its page at /t/CODE, and its projector's screen at /t/CODE/screen.
import { useRef } from "preact/hooks";
import { isTemporary, type Failure } from "../../api/failure";
import type { Login } from "../../api/logins";
import { ifKnown } from "../../api/sign_in";
import { CodeSignInForm } from "../../players/code_sign_in_form";
import { useLogin } from "../../players/use_login";
import { WhoAreYou } from "../../players/with_login";
import { GroupOnly } from "../../shared/projector/group_only";
import { projectorLogin } from "../../shared/projector/projector_login";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { Overview } from "./overview";
import { TournamentScreen } from "./screen";
import "./tournament.css";
import { useTournament } from "./use_tournament";
import type { View } from "./view";

function Refusal({ failure, onScreen }: { failure: Failure; onScreen: boolean }) {
  if (failure.reason === "BAD_SERVER_PASSWORD") return <WhoAreYou />;
  if (failure.reason === "NOT_A_MEMBER") {
    if (onScreen) return <GroupOnly />;
    return (
      <div class="card stack">
        <p>{t("compete.tournament.this_tournament_is_for")}</p>
        <CodeSignInForm action={t("compete.tournament.sign_in")} />
      </div>
    );
  }
  return (
    <>
      <ErrorNotice failure={failure} />
      <a class="button" href="/">
        {t("compete.tournament.try_another_code")}
      </a>
    </>
  );
}

function Loader({ code, login, onScreen }: { code: string; login: Login | undefined; onScreen: boolean }) {
  const projector = useRef<Login>();
  const { value, failure, refresh } = useTournament(code, {
    token: async () =>
      (login ?? (projector.current ??= await projectorLogin(t("shared.rooms.projector")))).token,
    onBadToken: () => {
      projector.current = undefined;
      return ifKnown(login);
    },
  });
  if (value && (!failure || isTemporary(failure) || failure.reason === "TOO_MANY_STREAMS")) {
    const view: View = { ...value, login, failure, refresh };
    return onScreen ? <TournamentScreen view={view} /> : <Overview view={view} />;
  }
  return (
    <Page title={t("compete.tournament.tournament_code", { code })} width="narrow">
      {failure ? (
        <Refusal failure={failure} onScreen={onScreen} />
      ) : (
        <Waiting>{t("compete.tournament.finding_the_tournament")}</Waiting>
      )}
    </Page>
  );
}

export function TournamentPage({ path: [typed = "", part] }: { path: string[] }) {
  const code = typed.toUpperCase();
  const login = useLogin();
  const onScreen = part === "screen";
  if (login || onScreen) return <Loader key={login?.token} code={code} login={login} onScreen={onScreen} />;
  return (
    <Page title={t("compete.tournament.tournament_code", { code })} width="narrow">
      <WhoAreYou why={t("compete.tournament.say_who_you_are")} />
    </Page>
  );
}
