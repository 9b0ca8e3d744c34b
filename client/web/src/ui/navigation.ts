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

/** Asks who is joining, even on a device that has an owner. */
export function newPlayerPath(code: string): string {
  return `/${code}?new`;
}

/** The page of an organiser's key, which leads on to `next`. */
export function keyPath(next: string): string {
  return `/key?next=${encodeURIComponent(next)}`;
}

/** For a link that opens a new tab as the same player. Only a tab with an opener gets a copy of the login. */
export const AS_THIS_PLAYER = { target: "_blank", rel: "opener" };

export function replayPath(roomId: string, match: number): string {
  return `/replay/${roomId}/${match}`;
}

export function tournamentPath(code: string): string {
  return `/t/${code}`;
}
