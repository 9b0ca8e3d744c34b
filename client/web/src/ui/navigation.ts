// The address as a signal. Plain links within the site change it without loading the page again.
import { signal } from "@preact/signals";

export const route = signal(new URL(location.href));

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", path);
  else history.pushState(null, "", path);
  route.value = new URL(location.href);
  if (!replace) scrollTo(0, 0);
}

export function followLinks(): void {
  addEventListener("popstate", () => (route.value = new URL(location.href)));
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link?.origin !== location.origin || link.target || link.hasAttribute("download") || modified) return;
    event.preventDefault();
    navigate(link.href);
  });
}

/** Asks for a name, even if this browser already has a place in the room. */
export function newPlayerPath(code: string): string {
  return `/${code}?new`;
}

export function replayPath(roomId: string, match: number): string {
  return `/replay/${roomId}/${match}`;
}

export function tournamentPath(code: string): string {
  return `/t/${code}`;
}
