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
    ? t("Everyone will see that you took it.")
    : t("Everyone will see that you took it, and the match becomes unrated.");
  return (
    <>
      <Button variant="quiet" size="small" onClick={() => (asking.value = true)}>
        <Lightbulb /> {t("Hint")}
      </Button>
      {asking.value && (
        <ConfirmDialog
          title={t("Take a hint?")}
          text={`${offer} ${warning}`}
          action={t("Take the hint")}
          variant="primary"
          onConfirm={onConfirm}
          onClose={() => (asking.value = false)}
        />
      )}
    </>
  );
}
