// Loads what a teacher's or a pupil's page shows, as this tab's player, and keeps it up to date.
import type { ComponentChildren } from "preact";
import { isTemporary } from "../../api/failure";
import type { Login } from "../../api/logins";
import { CodeLink } from "../../players/code_link";
import { KeySignIn } from "../../players/organiser_sign_in";
import { PlayingAs } from "../../players/playing_as";
import { useLogin } from "../../players/use_login";
import { GROUP_REFRESH_MS } from "../../shared/groups/use_groups";
import { Button } from "../../ui/button";
import { usePoll } from "../../ui/hooks/use_poll";
import { t } from "../../ui/messages";
import { ErrorNotice, Waiting } from "../../ui/notice";
import { Page } from "../../ui/page";

interface WithLoadedProps<T> {
  /** What the page says while it loads, if it cannot, and if nobody is signed in. */
  words: { finding: string; failed: string; signIn: string };
  /** Says whom it is shown to. */
  audience: string;
  /** What is shown while the tab is nobody. By default it asks for an organiser's key. */
  signIn?: ComponentChildren;
  load: (login: Login) => Promise<T>;
  /** `refresh` returns once the page shows what the server has now. */
  children: (value: T, login: Login, refresh: () => Promise<void>) => ComponentChildren;
}

function Loader<T>({ words, load, login, children }: WithLoadedProps<T> & { login: Login }) {
  const { value, failure, refresh } = usePoll(() => load(login), GROUP_REFRESH_MS, []);
  if (value && (!failure || isTemporary(failure))) return <>{children(value, login, refresh)}</>;
  if (!failure) {
    return (
      <Page title={t("teach.parts.loading")}>
        <Waiting>{words.finding}</Waiting>
      </Page>
    );
  }
  return (
    <Page title={words.failed} width="narrow">
      <PlayingAs login={login} />
      <ErrorNotice failure={failure} />
      {isTemporary(failure) && (
        <Button onClick={() => location.reload()}>{t("teach.parts.try_again")}</Button>
      )}
      <CodeLink />
    </Page>
  );
}

export function WithLoaded<T>(props: WithLoadedProps<T>) {
  const login = useLogin();
  if (login) return <Loader key={login.token} login={login} {...props} />;
  return (
    <Page title={props.words.signIn} lead={props.audience} width="narrow">
      {props.signIn ?? <KeySignIn />}
    </Page>
  );
}
