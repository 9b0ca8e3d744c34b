// Shows or hides a secret while it is being chosen.
import type { Signal } from "@preact/signals";
import { Eye, EyeOff } from "lucide-preact";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";

export function SecretToggle({ shown }: { shown: Signal<boolean> }) {
  return (
    <Button
      class="square"
      aria-label={t("games.parts.show_the_secret")}
      aria-pressed={shown.value}
      onClick={() => (shown.value = !shown.value)}
    >
      {shown.value ? <Eye /> : <EyeOff />}
    </Button>
  );
}
