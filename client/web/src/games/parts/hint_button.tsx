// Asks for a hint, after saying what it costs.
import { useSignal } from "@preact/signals";
import { Lightbulb } from "lucide-preact";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/dialogs/confirm_dialog";
import { t } from "../../ui/messages";

interface HintButtonProps {
  /** What the hint gives and what it costs, in a sentence or two. */
  offer: string;
  config: RoomConfig | undefined;
  onConfirm: () => Promise<unknown>;
}

export function HintButton({ offer, config, onConfirm }: HintButtonProps) {
  const asking = useSignal(false);
  const warning = config?.forChildren
    ? t("games.parts.everyone_will_see_that")
    : t("games.parts.everyone_will_see_that_you");
  return (
    <>
      <Button variant="quiet" size="small" onClick={() => (asking.value = true)}>
        <Lightbulb /> {t("games.parts.hint")}
      </Button>
      {asking.value && (
        <ConfirmDialog
          title={t("games.parts.take_a_hint")}
          text={`${offer} ${warning}`}
          action={t("games.parts.take_the_hint")}
          variant="primary"
          onConfirm={onConfirm}
          onClose={() => (asking.value = false)}
        />
      )}
    </>
  );
}
