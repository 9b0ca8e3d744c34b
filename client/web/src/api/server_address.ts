// The address at which other devices can open this server.
import { signal } from "@preact/signals";
import { browserStorage } from "../ui/storage";

export function isLoopback(origin: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(origin).hostname);
}

interface ServerInfo {
  /** The likeliest first. */
  urls: string[];
  /** The server's owner has set the address. */
  fixed: boolean;
  /** Another device has asked the server for something. */
  reached: boolean;
}

export const serverInfo = signal<ServerInfo | undefined>(undefined);

/** The address that the server's owner set. Otherwise the page's own, or on localhost one of the server's. */
export const sharedOrigin = signal(location.origin);

export function chooseOrigin(url: string): void {
  browserStorage.write("address", url);
  sharedOrigin.value = url;
}

export async function loadSharedOrigin(): Promise<void> {
  try {
    const info = (await (await fetch("/server-info.json")).json()) as ServerInfo;
    const chosen = info.urls.find((url) => url === browserStorage.read<string>("address"));
    if (info.fixed || isLoopback(location.origin))
      sharedOrigin.value = chosen ?? info.urls[0] ?? location.origin;
    serverInfo.value = info;
  } catch {
    // The page's own origin stays. On localhost, the lobby says that only this computer can use it.
  }
}

export function joinUrl(code: string): string {
  return `${sharedOrigin.value}/${code}`;
}

/** A browser assumes http, so only https need be typed. */
export function addressToType(): string {
  return sharedOrigin.value.replace(/^http:\/\//, "");
}
