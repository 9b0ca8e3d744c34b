// Gives a page this tab's player. It asks who they are if there is none.
import { Fragment, type ComponentChildren } from "preact";
import type { Login } from "../api/logins";
import { t } from "../ui/messages";
import { SignInForm } from "./sign_in_form";
import { useLogin } from "./use_login";

interface WithLoginProps {
  /** What is shown while the tab is nobody. By default a form that asks for a name. */
  otherwise?: ComponentChildren;
  children: (login: Login) => ComponentChildren;
}

/** `why` says what the name is for, on a page where a visitor would not expect to be asked. */
export function WhoAreYou({ why }: { why?: string }) {
  return (
    <div class="card stack">
      {why && <p class="muted">{why}</p>}
      <SignInForm action={t("players.continue")} />
    </div>
  );
}

export function WithLogin({ otherwise = <WhoAreYou />, children }: WithLoginProps) {
  const login = useLogin();
  return login ? <Fragment key={login.token}>{children(login)}</Fragment> : <>{otherwise}</>;
}
