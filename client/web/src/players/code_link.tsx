// A link to the page that takes a sign-in code, which leads back here afterwards.
import { KeyRound } from "lucide-preact";
import { t } from "../ui/messages";
import { route } from "../ui/navigation";

export function CodeLink() {
  const here = route.value.pathname + route.value.search;
  return (
    <a class="button quiet small" href={here === "/" ? "/login" : `/login?next=${encodeURIComponent(here)}`}>
      <KeyRound /> {t("players.i_have_a_passcode")}
    </a>
  );
}
