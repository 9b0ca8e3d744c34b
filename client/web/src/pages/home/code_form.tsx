// Asks for a room's code.
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { navigate } from "../../ui/navigation";

export function CodeForm() {
  const [code, setCode] = useState("");
  return (
    <form
      class="code-form card stack"
      onSubmit={(event) => {
        event.preventDefault();
        navigate(`/${code.trim().toUpperCase()}`);
      }}
    >
      <TextField
        label="Room code"
        value={code}
        onValue={setCode}
        required
        pattern=" *[A-Za-z]{4} *"
        title="Four letters"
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
