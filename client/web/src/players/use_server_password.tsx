// The password field of a form that signs in. It appears once the server has asked for a password.
import { useState } from "preact/hooks";
import { failureOf } from "../api/failure";
import { TextField } from "../ui/fields";
import { t } from "../ui/messages";

export function useServerPassword() {
  const [password, setPassword] = useState<string>();

  /** Runs `work` with what has been typed. The first refusal shows the field instead of rejecting. */
  async function withPassword(work: (password: string | undefined) => Promise<unknown>): Promise<void> {
    try {
      await work(password);
    } catch (error) {
      if (failureOf(error).reason !== "BAD_SERVER_PASSWORD" || password !== undefined) throw error;
      setPassword("");
    }
  }

  const passwordField = password !== undefined && (
    <TextField
      label={t("players.server_password")}
      help={t("players.this_server_has_a")}
      type="password"
      value={password}
      onValue={setPassword}
      required
      autoFocus
    />
  );
  return { withPassword, passwordField };
}
