// Asks for the code of a room or a tournament.
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { navigate, tournamentPath } from "../../ui/navigation";

export function CodeForm() {
  const [code, setCode] = useState("");
  return (
    <form
      class="code-form card stack"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = code.trim().toUpperCase();
        navigate(typed.length === 4 ? `/${typed}` : tournamentPath(typed));
      }}
    >
      <TextField
        label="Room code"
        value={code}
        onValue={setCode}
        required
        pattern=" *[A-Za-z]{4}([A-Za-z0-9]{2})? *"
        title="Four letters, or six characters for a tournament"
        placeholder="····"
        autocapitalize="characters"
        autocorrect="off"
        enterkeyhint="go"
        spellcheck={false}
      />
      <Button type="submit" variant="primary" size="large">
        Join
      </Button>
    </form>
  );
}
