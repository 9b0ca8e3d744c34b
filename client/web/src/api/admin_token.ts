// The admin token, which only one tab keeps.
import { signal } from "@preact/signals";
import { tabStorage } from "../ui/storage";

const KEY = "admin-token";

export const adminToken = signal<string | undefined>(undefined);

export function setAdminToken(token: string | undefined): void {
  tabStorage.write(KEY, token);
  adminToken.value = token;
}

/** A tab that another opened, such as a projector's, starts with a copy of its storage. It drops the token. */
export function restoreAdminToken(): void {
  setAdminToken(window.opener ? undefined : tabStorage.read<string>(KEY));
  window.opener = null;
}
