// A message that shows over the page for a few seconds.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const SHOW_MS = 4000;
const message = signal("");
const placedElsewhere = signal(false);
let timer: number | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (message.value = ""), SHOW_MS);
}

function Toasts() {
  return (
    <div class="toasts" role="status">
      {message.value && <p key={message.value}>{message.value}</p>}
    </div>
  );
}

/** At the top of the window, unless the page has a place of its own for them. */
export function PageToasts() {
  return placedElsewhere.value ? null : <Toasts />;
}

/** For a page that keeps something at the top of the window which a toast must not cover. */
export function PlacedToasts() {
  useLayoutEffect(() => {
    placedElsewhere.value = true;
    return () => (placedElsewhere.value = false);
  }, []);
  return <Toasts />;
}
