// One tournament: its page at /t/CODE, and its projector's screen at /t/CODE/screen.
import { useRef } from "preact/hooks";
import { failureOf } from "../../api/failure";
import { guestLogin } from "../../api/guest";
import { ifKnown, type Login } from "../../api/logins";
import { tournaments } from "../../api/tournaments";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";
import { SignInForm } from "../../ui/sign_in_form";
import { useLogin } from "../../ui/use_login";
import { usePoll } from "../../ui/use_poll";
import { Overview } from "./overview";
import { TournamentScreen } from "./screen";
import "./tournament.css";
import type { View } from "./view";

const REFRESH_MS = 2000;

export function TournamentPage({ path: [typed = "", part] }: { path: string[] }) {
  const code = typed.toUpperCase();
  const login = useLogin();
  const guest = useRef<Login>();
  async function load() {
    // Somebody who only looks is not asked for a name.
    const { token } = login ?? (guest.current ??= await guestLogin("Guest", ""));
    try {
      const { tournament, yourRoom } = await tournaments(token).getTournament({ tournament: code });
      return { tournament, yourRoom, login, token };
    } catch (error) {
      if (failureOf(error).reason === "BAD_TOKEN") {
        guest.current = undefined;
        await ifKnown(login);
      }
      throw error;
    }
  }
  const { value, failure, refresh } = usePoll(load, REFRESH_MS, [code, login?.token]);
  if (value?.tournament) {
    const view: View = { ...value, tournament: value.tournament, failure, refresh };
    return part === "screen" ? <TournamentScreen view={view} /> : <Overview view={view} />;
  }
  return (
    <Page title={`Tournament ${code}`} width="narrow">
      {!failure ? (
        <Waiting>Finding the tournament</Waiting>
      ) : failure.reason === "BAD_SERVER_PASSWORD" ? (
        <div class="card">
          <SignInForm action="Continue" onSignedIn={() => undefined} />
        </div>
      ) : (
        <>
          <ErrorNotice failure={failure} />
          <a class="button" href="/">
            Try another code
          </a>
        </>
      )}
    </Page>
  );
}
