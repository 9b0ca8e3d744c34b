// Leaves the round, after asking whether that was meant.
import { useSignal } from "@preact/signals";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/confirm_dialog";

export function GiveUp({ onConfirm }: { onConfirm: () => Promise<unknown> }) {
  const asking = useSignal(false);
  return (
    <>
      <Button variant="quiet" size="small" onClick={() => (asking.value = true)}>
        Give up
      </Button>
      {asking.value && (
        <ConfirmDialog
          title="Give up this round?"
          text="You will score nothing in it."
          action="Yes, give up"
          onConfirm={onConfirm}
          onClose={() => (asking.value = false)}
        />
      )}
    </>
  );
}
