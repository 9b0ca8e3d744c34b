// Asks before something that cannot be undone.
import { Button } from "./button";
import { Dialog } from "./dialog";
import { ErrorNotice } from "./notice";
import { useAction } from "./use_action";

interface ConfirmDialogProps {
  title: string;
  text: string;
  action: string;
  variant?: "danger" | "primary";
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
}

export function ConfirmDialog({
  title,
  text,
  action,
  variant = "danger",
  onConfirm,
  onClose,
}: ConfirmDialogProps) {
  const { busy, failure, run } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <ErrorNotice failure={failure} />
      <div class="button-grid">
        <Button onClick={onClose}>Cancel</Button>
        <Button variant={variant} busy={busy} onClick={() => run(() => onConfirm().then(onClose))}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
