// Gives a page the current player. It asks who they are if this browser has none.
import { Fragment, type ComponentChildren } from "preact";
import type { Login } from "../api/logins";
import { SignInForm } from "./sign_in_form";
import { useLogin } from "./use_login";

export function WithLogin({ children }: { children: (login: Login) => ComponentChildren }) {
  const login = useLogin();
  if (login) return <Fragment key={login.token}>{children(login)}</Fragment>;
  return (
    <div class="card">
      <SignInForm action="Continue" onSignedIn={() => undefined} />
    </div>
  );
}
