// A message that shows over the page for a few seconds.
import { signal } from "@preact/signals";

const SHOW_MS = 4000;
const message = signal("");
let timer: number | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (message.value = ""), SHOW_MS);
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {message.value && <p key={message.value}>{message.value}</p>}
    </div>
  );
}
