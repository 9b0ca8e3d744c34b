// Asks for the code of a room or a tournament. A slip's code or a key, typed here, signs in.
import { useState } from "preact/hooks";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { t } from "../../ui/messages";
import { navigate, tournamentPath } from "../../ui/navigation";

function pathOf(typed: string): string {
  const code = typed.replace(/[\s-]/g, "").toUpperCase();
  if (code.length === 4) return `/${code}`;
  return code.length === 6 ? tournamentPath(code) : `/login#${code}`;
}

export function CodeForm() {
  const [code, setCode] = useState("");
  return (
    <form
      class={`code-form card stack ${code.length > 6 ? "long" : ""}`}
      onSubmit={(event) => {
        event.preventDefault();
        navigate(pathOf(code));
      }}
    >
      <TextField
        label={t("account.home.room_code")}
        dir="ltr"
        value={code}
        onValue={setCode}
        required
        pattern=" *([A-Za-z]{4}([A-Za-z0-9]{2})?|([A-Za-z0-9]{4}[ \-]*){2,5}) *"
        title={t("account.home.four_letters_six_characters")}
        placeholder="····"
        autocapitalize="characters"
        autocorrect="off"
        enterkeyhint="go"
        spellcheck={false}
      />
      <Button type="submit" size="large">
        {t("account.home.join")}
      </Button>
    </form>
  );
}
