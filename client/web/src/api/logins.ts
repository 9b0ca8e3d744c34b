// Which player this tab is, and which players this browser keeps. Nothing here calls the server.
import { signal } from "@preact/signals";
import { browserStorage, tabStorage } from "../ui/storage";

export interface Login {
  id: string;
  /** For a member, the name in their group's list. */
  name: string;
  token: string;
  /** Members and organisers can sign in again, so the browser keeps them only on their own device. */
  kind: "guest" | "member" | "organiser";
  /** The name that a member has chosen for use outside their group, if any. */
  outsideName?: string;
  /** An organiser who has not yet said that they keep a copy of their key. */
  keyUnsaved?: boolean;
}

/** A change to storage redraws nothing, so this counter redraws whatever shows the saved logins. */
const saves = signal(0);

/** A list in the browser's storage, latest first. It keeps only the logins that `belongs` accepts. */
function loginList(key: string, belongs: (login: Login) => boolean) {
  const all = (): Login[] => (void saves.value, browserStorage.read<Login[]>(key) ?? []);
  function set(logins: Login[]): void {
    browserStorage.write(key, logins.filter(belongs));
    saves.value++;
  }
  const add = (login: Login) => set([login, ...all().filter(({ id }) => id !== login.id)]);
  return { key, all, set, add };
}

/** Anybody at this browser may choose to be one of these. */
export const guests = loginList("guests", ({ kind }) => kind === "guest");
/** Organisers whom release 1.1.0 saved here. Until one has saved their key, this may be their only way in. */
export const keylessOrganisers = loginList("keyless-organisers", ({ keyUnsaved }) => keyUnsaved === true);
/** The member or organiser, if any, who has said that this device is their own. */
const owners = loginList("device-owner", ({ kind }) => kind !== "guest");
const LISTS = [guests, keylessOrganisers, owners];

export function deviceOwner(): Login | undefined {
  return owners.all()[0];
}

export function setDeviceOwner(login: Login | undefined): void {
  owners.set(login ? [login] : []);
}

/** The player that this tab is. A new tab is nobody, unless the device has an owner. */
export const tabLogin = signal<Login | undefined>(undefined);

export function setTabLogin(login: Login | undefined): void {
  tabStorage.write("login", login);
  tabLogin.value = login;
}

export function restoreTabLogin(): void {
  // Release 1.1.0 stored no kind. The first check with the server corrects this one.
  const stored = tabStorage.read<Omit<Login, "kind">>("login");
  setTabLogin(stored ? { kind: "guest", ...stored } : deviceOwner());
}

/** Whether the browser holds this login's token outside this tab. */
export function isKept({ token }: Login): boolean {
  return LISTS.some((list) => list.all().some((login) => login.token === token));
}

/** Changes what is saved about a player, without selecting them. */
export function updateLogin(id: string, change: Partial<Login>): void {
  const changed = (login: Login) => (login.id === id ? { ...login, ...change } : login);
  for (const list of LISTS) list.set(list.all().map(changed));
  if (tabLogin.value?.id === id) setTabLogin(changed(tabLogin.value));
}

export function forgetLogins(matches: (login: Login) => boolean): void {
  for (const list of LISTS) list.set(list.all().filter((login) => !matches(login)));
  if (tabLogin.value && matches(tabLogin.value)) setTabLogin(undefined);
}

/** Redraws the saved logins when another tab changes them. */
export function followSavedLogins(): void {
  addEventListener("storage", ({ key }) => {
    if (LISTS.some((list) => key === `parlour.${list.key}`)) saves.value++;
  });
}

/** The guests of this browser who have a name, in any letter case. */
export function guestsNamed(name: string): Login[] {
  return guests.all().filter((guest) => guest.name.toLowerCase() === name.trim().toLowerCase());
}
