// A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom.
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../button";
import { isFresh } from "../fresh_controls";
import { t } from "../messages";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A press on the dialog's scrollbar has the same target as one on its backdrop, but lies within its box. */
function isOnBackdrop({ target, clientX: x, clientY: y }: MouseEvent, dialog: Element): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && !isFresh(dialog) && (x < left || x > right || y < top || y > bottom);
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class="dialog"
      aria-labelledby={id}
      onCancel={onClose}
      onMouseDown={(event) => isOnBackdrop(event, event.currentTarget) && onClose()}
      // Keys pressed here must not reach a game's shortcuts.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="dialog-body stack">
        <div class="row spread nowrap">
          <h2 id={id}>{title}</h2>
          <Button variant="quiet" size="icon" aria-label={t("ui.dialogs.close")} onClick={onClose}>
            <X />
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
