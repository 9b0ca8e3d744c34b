// Gives a page a token without asking for a name. It asks for the server's password if there is one.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, type Api } from "../api/client";
import { guestLogin } from "../api/guest";
import { currentLogin, ifKnown } from "../api/logins";
import { Button } from "./button";
import { ErrorNotice, Waiting } from "./notice";
import { PasswordForm } from "./password_form";
import { useLoad } from "./use_load";

export interface Reader {
  id: string;
  api: Api;
}

interface WithReaderProps {
  /** Always use the guest of this name. Otherwise the browser's own player is used, if it has one. */
  guest?: string;
  children: (reader: Reader) => ComponentChildren;
}

export function WithReader({ guest, children }: WithReaderProps) {
  // An object, so that sending the same password again is a new attempt.
  const [attempt, setAttempt] = useState({ password: "" });
  const { value, failure } = useLoad(async () => {
    const own = guest ? undefined : await ifKnown(currentLogin());
    const login = own ?? (await guestLogin(guest ?? "Guest", attempt.password));
    return { id: login.id, api: api(login.token) };
  }, [attempt]);

  if (value) return <>{children(value)}</>;
  if (!failure) return <Waiting>Connecting</Waiting>;
  if (failure.reason === "BAD_SERVER_PASSWORD") {
    return (
      <PasswordForm
        label="Server password"
        failure={attempt.password ? failure : undefined}
        onPassword={(password) => setAttempt({ password })}
      />
    );
  }
  return (
    <>
      <ErrorNotice failure={failure} />
      <Button onClick={() => setAttempt({ ...attempt })}>Try again</Button>
    </>
  );
}
