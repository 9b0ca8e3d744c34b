// Asks for the admin token, and tries it once before the page relies on it.
import { useState } from "preact/hooks";
import { adminApi } from "../api/admin_api";
import type { Failure } from "../api/failure";
import { Button } from "../ui/button";
import { TextField } from "../ui/fields";
import { useAction } from "../ui/hooks/use_action";
import { ErrorNotice } from "../ui/notice";
import { Page } from "../ui/page";

interface TokenFormProps {
  /** Why the token that this tab had kept was dropped. */
  refusal: Failure | undefined;
  onAccepted: (token: string) => void;
}

export function TokenForm({ refusal, onAccepted }: TokenFormProps) {
  const [typed, setTyped] = useState("");
  const { busy, failure, run } = useAction();

  async function submit() {
    const token = typed.trim();
    // A header cannot carry other characters, and the browser's refusal would read as a lost connection.
    if (!/^[ -~]+$/.test(token)) throw new Error("That is not a token. Copy it from admin.token again.");
    await adminApi(token).listAllRooms({ pageSize: 1 });
    onAccepted(token);
  }

  return (
    <Page title="Run this server" lead="Look after its players and rooms." width="narrow">
      <form
        class="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) run(submit);
        }}
      >
        <TextField
          label="Admin token"
          help="Paste the contents of admin.token, from the server's data folder. Only this tab keeps it."
          type="password"
          required
          autoFocus
          value={typed}
          onValue={setTyped}
        />
        <ErrorNotice failure={failure ?? refusal} />
        <Button type="submit" variant="primary" busy={busy}>
          Sign in
        </Button>
      </form>
    </Page>
  );
}
