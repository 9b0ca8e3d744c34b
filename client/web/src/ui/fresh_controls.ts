// A control that has just appeared, or changed its meaning, ignores taps: they were aimed at what was there before.

/** Longer than the gap in a double tap, and shorter than it takes to read a label and aim at it. */
const FRESH_MS = 450;
// Not for players.
const CONTROLS = "button, a, summary, label, dialog";

const timers = new WeakMap<Element, number>();

/** The style sheet lets no pointer reach an element that has this mark. The keyboard still works. */
function markFresh(control: Element): void {
  control.toggleAttribute("data-fresh", true);
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => control.removeAttribute("data-fresh"), FRESH_MS),
  );
}

function markWithin(node: Node): void {
  if (!(node instanceof Element)) return;
  if (node.matches(CONTROLS)) markFresh(node);
  node.querySelectorAll(CONTROLS).forEach(markFresh);
}

function markChanged({ type, target, addedNodes }: MutationRecord): void {
  if (type === "attributes") markWithin(target);
  const relabelled = type === "characterData" && target.parentElement?.closest("button, a");
  if (relabelled) markFresh(relabelled);
  addedNodes.forEach(markWithin);
}

export function isFresh(element: Element): boolean {
  return element.hasAttribute("data-fresh");
}

/** Controls that keep their labels while their question changes name that question in `data-question`. */
export function guardFreshControls(): void {
  let pressed: Element | null | undefined;
  addEventListener("pointerdown", ({ target }) => (pressed = (target as Element).closest?.(CONTROLS)), true);
  const observer = new MutationObserver((changes) => {
    changes.forEach(markChanged);
    if (!pressed || pressed.isConnected) return;
    // What was pressed has gone, so any control may have been uncovered or have moved into its place.
    pressed = undefined;
    markWithin(document.body);
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-question"],
  });
}
