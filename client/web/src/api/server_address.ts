// The address at which other devices can open this server.
import { signal } from "@preact/signals";

export function isLoopback(origin: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(origin).hostname);
}

/** The page's own origin, or the server's LAN address if the page was opened on localhost. */
export const sharedOrigin = signal(location.origin);

export async function loadSharedOrigin(): Promise<void> {
  if (!isLoopback(location.origin)) return;
  try {
    const { urls } = (await (await fetch("/server-info.json")).json()) as { urls?: string[] };
    sharedOrigin.value = urls?.[0] ?? location.origin;
  } catch {
    // The page's own origin stays, and the lobby says that only this computer can use it.
  }
}

export function joinUrl(code: string): string {
  return `${sharedOrigin.value}/${code}`;
}

/** A browser assumes http, so only https need be typed. */
export function addressToType(): string {
  return sharedOrigin.value.replace(/^http:\/\//, "");
}
