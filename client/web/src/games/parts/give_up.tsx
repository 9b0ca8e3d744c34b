// Leaves the round, after asking whether that was meant.
import { useSignal } from "@preact/signals";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";

export function GiveUp({ onConfirm }: { onConfirm: () => void }) {
  const asking = useSignal(false);
  const close = () => (asking.value = false);
  const confirm = () => {
    close();
    onConfirm();
  };
  return (
    <div class="row centre">
      <Button variant="quiet" size="small" onClick={() => (asking.value = true)}>
        Give up
      </Button>
      {asking.value && (
        <Dialog title="Give up this round?" onClose={close}>
          <p>You will score nothing in it.</p>
          <Button variant="primary" onClick={close}>
            Keep playing
          </Button>
          <Button variant="danger" onClick={confirm}>
            Yes, give up
          </Button>
        </Dialog>
      )}
    </div>
  );
}
