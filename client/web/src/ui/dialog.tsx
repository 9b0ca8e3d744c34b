// A modal dialog, open for as long as it is rendered. On a phone it rises from the bottom.
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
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
      onMouseDown={(event) => event.target === ref.current && onClose()}
      // Keys pressed here must not reach a game's shortcuts.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="dialog-body stack">
        <div class="row spread nowrap">
          <h2 id={id}>{title}</h2>
          <Button variant="quiet" size="icon" aria-label="Close" onClick={onClose}>
            <X />
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
