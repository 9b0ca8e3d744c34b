// Lets a physical keyboard work an on-screen control, wherever the focus is.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { withPlainDigits } from "../../ui/digits";

function belongsToTarget({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("input:not([type=radio]), textarea, select")) return true;
  return (key === "Enter" || key === " ") && target.closest("button, a, summary") !== null;
}

/**
 * `onKey` says whether it used the key. The returned ref's element then takes the focus, so that a later
 * Enter does not press some other button.
 */
export function useKeys<T extends HTMLElement>(onKey: (key: string) => boolean): RefObject<T> {
  const control = useRef<T>(null);
  useLayoutEffect(() => {
    const element = control.current;
    // A dialog keeps its keys from the document.
    const scope: GlobalEventHandlers = element?.closest("dialog") ?? document;
    const listener = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || belongsToTarget(event)) return;
      // An Enter that is held down would go on to press whatever the first one brought up.
      if (event.repeat && event.key === "Enter") return;
      if (!element || element.closest("fieldset:disabled, [inert]") || !onKey(withPlainDigits(event.key)))
        return;
      event.preventDefault();
      element.focus({ preventScroll: true });
    };
    scope.addEventListener("keydown", listener);
    return () => scope.removeEventListener("keydown", listener);
  });
  return control;
}
