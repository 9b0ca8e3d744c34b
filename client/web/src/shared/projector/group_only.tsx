// Asks for an organiser's key on a projector that cannot show what belongs to a group.
import { CodeSignInForm } from "../../players/code_sign_in_form";
import { t } from "../../ui/messages";

export function GroupOnly() {
  return (
    <div class="card stack">
      <p>{t("shared.projector.this_is_shown_only")}</p>
      <CodeSignInForm action={t("shared.projector.show_it")} forKey />
    </div>
  );
}
