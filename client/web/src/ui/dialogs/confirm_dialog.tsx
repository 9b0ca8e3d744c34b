// Asks before something that is hard to undo.
import type { ComponentChildren } from "preact";
import { Button } from "../button";
import { useAction } from "../hooks/use_action";
import { t } from "../messages";
import { ErrorNotice } from "../notice";
import { Dialog } from "./dialog";

interface ConfirmDialogProps {
  title: string;
  text: string;
  action: string;
  variant?: "danger" | "primary";
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  /** What to offer before the action. */
  children?: ComponentChildren;
}

export function ConfirmDialog({
  title,
  text,
  action,
  variant = "danger",
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps) {
  const { busy, failure, run } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      {children}
      <ErrorNotice failure={failure} />
      <div class="button-grid">
        <Button onClick={onClose}>{t("ui.dialogs.cancel")}</Button>
        <Button variant={variant} busy={busy} onClick={() => run(() => onConfirm().then(onClose))}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
