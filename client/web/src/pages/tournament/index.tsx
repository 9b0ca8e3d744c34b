// One tournament: its page at /t/CODE, and its projector's screen at /t/CODE/screen.
import { useRef } from "preact/hooks";
import { failureOf, isTemporary, type Failure } from "../../api/failure";
import type { Login } from "../../api/logins";
import { ifKnown } from "../../api/sign_in";
import { tournaments } from "../../api/tournaments";
import { CodeSignInForm } from "../../ui/code_sign_in_form";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { useLogin } from "../../ui/use_login";
import { usePoll } from "../../ui/use_poll";
import { WhoAreYou } from "../../ui/with_login";
import { GroupOnly } from "../projector/group_only";
import { projectorLogin } from "../projector/projector_login";
import { Overview } from "./overview";
import { TournamentScreen } from "./screen";
import "./tournament.css";
import type { View } from "./view";

const REFRESH_MS = 2000;

function Refusal({ failure, onScreen }: { failure: Failure; onScreen: boolean }) {
  if (failure.reason === "BAD_SERVER_PASSWORD") return <WhoAreYou />;
  if (failure.reason === "NOT_A_MEMBER") {
    if (onScreen) return <GroupOnly />;
    return (
      <div class="card stack">
        <p>This tournament is for a class or a club. Type the code from your slip.</p>
        <CodeSignInForm action="Sign in" />
      </div>
    );
  }
  return (
    <>
      <ErrorNotice failure={failure} />
      <a class="button" href="/">
        Try another code
      </a>
    </>
  );
}

function Loader({ code, login, onScreen }: { code: string; login: Login | undefined; onScreen: boolean }) {
  const projector = useRef<Login>();
  async function load() {
    const { token } = login ?? (projector.current ??= await projectorLogin("Projector"));
    try {
      const { tournament, yourRoom } = await tournaments(token).getTournament({ tournament: code });
      return { tournament, yourRoom, token };
    } catch (error) {
      if (failureOf(error).reason === "BAD_TOKEN") {
        projector.current = undefined;
        await ifKnown(login);
      }
      throw error;
    }
  }
  const { value, failure, refresh } = usePoll(load, REFRESH_MS, []);
  if (value?.tournament && (!failure || isTemporary(failure))) {
    const view: View = { ...value, tournament: value.tournament, login, failure, refresh };
    return onScreen ? <TournamentScreen view={view} /> : <Overview view={view} />;
  }
  return (
    <Page title={`Tournament ${code}`} width="narrow">
      {failure ? (
        <Refusal failure={failure} onScreen={onScreen} />
      ) : (
        <Waiting>Finding the tournament</Waiting>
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
    <Page title={`Tournament ${code}`} width="narrow">
      <WhoAreYou why="Say who you are, to enter or to follow it. If you have a slip, choose “I have a code”." />
    </Page>
  );
}
