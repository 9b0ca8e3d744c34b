// A dialog with fields and one action. It closes once the action succeeds.
import type { ComponentChildren } from "preact";
import { Button } from "../button";
import { useAction } from "../hooks/use_action";
import { ErrorNotice } from "../notice";
import { Dialog } from "./dialog";

interface FormDialogProps {
  title: string;
  /** The label of the submit button. */
  action: string;
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

export function FormDialog({ title, action, onSubmit, onClose, children }: FormDialogProps) {
  const { busy, failure, run } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) run(() => onSubmit().then(onClose));
        }}
      >
        {children}
        <ErrorNotice failure={failure} />
        <Button type="submit" variant="primary" busy={busy}>
          {action}
        </Button>
      </form>
    </Dialog>
  );
}
