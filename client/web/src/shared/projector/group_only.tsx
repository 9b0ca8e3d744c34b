// Asks for an organiser's key on a projector that cannot show what belongs to a group.
import { CodeSignInForm } from "../../players/code_sign_in_form";
import { t } from "../../ui/messages";

export function GroupOnly() {
  return (
    <div class="card stack">
      <p>
        {t(
          "This is shown only to its group. Choose “Projector” on the organiser’s own page, or sign in here.",
        )}
      </p>
      <CodeSignInForm action={t("Show it")} forKey />
    </div>
  );
}
