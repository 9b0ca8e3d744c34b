// A form that acts as this tab's player. If there is none, it makes a guest or offers this browser's guests.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { failureOf, type Failure } from "../api/failure";
import { guests, guestsNamed, type Login } from "../api/logins";
import { checkGuest, createLogin, renameLogin, selectLogin } from "../api/sign_in";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { useAction } from "../ui/hooks/use_action";
import { rich, t } from "../ui/messages";
import { ErrorNotice } from "../ui/notice";
import { CodeLink } from "./code_link";
import { LoginAvatar } from "./login_avatar";
import { PlayingAs } from "./playing_as";
import { useLogin } from "./use_login";
import { useServerPassword } from "./use_server_password";

/** The other guests are offered once their name is typed. */
const RECENT_GUESTS = 3;

interface SignInFormProps {
  /** The label of the submit button. */
  action: string;
  /** The form shows the failure if this rejects. */
  onSignedIn?: (login: Login) => unknown;
  /** The guests to offer before a name is typed. By default the latest few. */
  likely?: Login[];
  autoFocus?: boolean;
  /** More fields, after the name. */
  children?: ComponentChildren;
  /** More ways forward, after a failure. */
  alternatives?: (failure: Failure) => ComponentChildren;
}

interface GuestOffersProps {
  action: string;
  logins: Login[];
  onPick: (guest: Login) => void;
}

function GuestOffers({ action, logins, onPick }: GuestOffersProps) {
  if (logins.length === 0) return null;
  return (
    <ul class="link-list" aria-label={t("players.players_on_this_device")}>
      {logins.map((guest) => (
        <li key={guest.id}>
          <button type="button" class="link-row" onClick={() => onPick(guest)}>
            <LoginAvatar login={guest} />
            <b class="grow">
              {rich("players.button_label_as_name", { buttonLabel: action, name: <bdi>{guest.name}</bdi> })}
            </b>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function SignInForm({
  action,
  onSignedIn,
  likely,
  autoFocus,
  children,
  alternatives,
}: SignInFormProps) {
  const login = useLogin();
  const [name, setName] = useState("");
  /** The typed name, once it has turned out to be that of a saved guest. */
  const [doubted, setDoubted] = useState<string>();
  /** The player whose name was refused as taken, and what they have typed in its place. */
  const [taken, setTaken] = useState<{ id: string; newName: string }>();
  const renaming = taken?.id === login?.id ? taken : undefined;
  const { withPassword, passwordField } = useServerPassword();
  const { busy, failure, run } = useAction();
  const namesakes = !login && doubted === name ? guestsNamed(name) : [];

  async function goOn(player: Login) {
    try {
      await onSignedIn?.(player);
    } catch (error) {
      if (failureOf(error).reason === "NAME_TAKEN")
        setTaken({ id: player.id, newName: player.outsideName ?? player.name });
      throw error;
    }
  }
  async function actAs(guest: Login) {
    selectLogin(guest);
    setName("");
    await goOn(guest);
  }
  const pick = (guest: Login) => !busy && run(async () => actAs(await checkGuest(guest)));
  const makeGuest = () => withPassword(async (password) => actAs(await createLogin(name, password)));

  function submit(event: Event) {
    event.preventDefault();
    if (busy) return;
    if (login) run(async () => goOn(renaming ? await renameLogin(login, renaming.newName) : login));
    else if (guestsNamed(name).length > 0) setDoubted(name);
    else run(makeGuest);
  }

  return (
    <form class="stack" onSubmit={submit}>
      {login ? (
        <PlayingAs login={login} />
      ) : (
        <TextField
          label={t("players.your_name")}
          value={name}
          onValue={setName}
          required
          autoFocus={autoFocus}
          autocomplete="nickname"
          autocapitalize="words"
          enterkeyhint="go"
          spellcheck={false}
        />
      )}
      {renaming && (
        <TextField
          label={t("ui.dialogs.new_name")}
          value={renaming.newName}
          onValue={(newName) => setTaken({ ...renaming, newName })}
          required
          autoFocus
          autocapitalize="words"
          spellcheck={false}
        />
      )}
      {!login && passwordField}
      {children}
      <ErrorNotice failure={failure} />
      {namesakes.length > 0 ? (
        <>
          <p class="notice" role="status">
            {t("players.somebody_with_that_name")}
          </p>
          <GuestOffers action={action} logins={namesakes} onPick={pick} />
          <Button busy={busy} onClick={() => run(makeGuest)}>
            {t("players.no_i_am_somebody")}
          </Button>
        </>
      ) : (
        <>
          <Button type="submit" variant="primary" size="large" busy={busy}>
            {action}
          </Button>
          {failure && alternatives?.(failure)}
          {!login && (
            <GuestOffers
              action={action}
              logins={likely?.length ? likely : guests.all().slice(0, RECENT_GUESTS)}
              onPick={pick}
            />
          )}
        </>
      )}
      {(!login || login.kind === "guest") && <CodeLink />}
    </form>
  );
}
