// The players that this browser has made or signed in, and which of them this tab is.
import { signal } from "@preact/signals";
import { api } from "./client";
import { failureOf } from "./failure";
import { browserStorage, tabStorage } from "./storage";

export interface Login {
  id: string;
  name: string;
  token: string;
  /** It came from a slip or from another device, and not from typing a name here. */
  fromCode?: boolean;
  /** It runs a group, which would be lost with it, so newer logins never push it out. */
  organiser?: boolean;
}

const MAX_SAVED_LOGINS = 12;

/** Storage is not a signal, so this one redraws whatever shows the saved logins. */
const saves = signal(0);

/** The latest used comes first. */
export function savedLogins(): Login[] {
  void saves.value;
  return browserStorage.read<Login[]>("logins") ?? [];
}

function saveLogins(logins: Login[]): void {
  const kept = logins.filter((login, index) => index < MAX_SAVED_LOGINS || login.organiser);
  browserStorage.write("logins", kept);
  saves.value++;
}

/** The player that this tab has chosen to be. A new tab has none. */
export const tabLogin = signal(tabStorage.read<Login>("login"));

function setTabLogin(login: Login | undefined): void {
  tabStorage.write("login", login);
  tabLogin.value = login;
}

/** This tab's player, or else the browser's latest. Good for reading ratings and the like. */
export function currentLogin(): Login | undefined {
  return tabLogin.value ?? savedLogins()[0];
}

export function selectLogin(login: Login): void {
  const saved = savedLogins();
  const merged = { ...saved.find(({ id }) => id === login.id), ...login };
  saveLogins([merged, ...saved.filter(({ id }) => id !== login.id)]);
  setTabLogin(merged);
}

/** Selects a player whom the user picked out. In this tab, their name then means them and no namesake. */
export function pickLogin(login: Login): void {
  selectLogin(login);
  tabStorage.write("picked", login.id);
}

/** Changes what is saved about a player, without selecting them. */
export function updateLogin(id: string, change: Partial<Login>): void {
  saveLogins(savedLogins().map((login) => (login.id === id ? { ...login, ...change } : login)));
  if (tabLogin.value?.id === id) setTabLogin({ ...tabLogin.value, ...change });
}

/** It goes by the token, because another tab may have saved a newer one for the same player. */
function forgetLogin({ token }: Login): void {
  saveLogins(savedLogins().filter((login) => login.token !== token));
  if (tabLogin.value?.token === token) setTabLogin(undefined);
}

/** Forgets a player in all of this browser's tabs. */
export function signOut({ id }: Login): void {
  saveLogins(savedLogins().filter((login) => login.id !== id));
  if (tabLogin.value?.id === id) setTabLogin(undefined);
  // The other tabs hear of each write to storage, so the value need not stay there.
  browserStorage.write("signed-out", id);
  browserStorage.write("signed-out", undefined);
}

/** Signs this tab's player out when another tab does. */
export function followSignOuts(): void {
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== "parlour.signed-out") return;
    if (newValue === JSON.stringify(tabLogin.value?.id)) setTabLogin(undefined);
    saves.value++;
  });
}

/** Makes a player without saving it. Rejects with BAD_SERVER_PASSWORD if a password is needed. */
export async function createLogin(name: string, serverPassword = ""): Promise<Login> {
  const { player, token } = await api().players.createPlayer({ name, serverPassword });
  return { id: player?.id ?? "", name: player?.name ?? name, token };
}

/**
 * Gives the login back under its present name if the server still knows it, and otherwise forgets it. For a
 * banned player it rejects with BANNED and keeps the login, so that no new player takes their place.
 */
export async function ifKnown(login: Login | undefined): Promise<Login | undefined> {
  if (!login) return undefined;
  try {
    const { player } = await api(login.token).players.getPlayer({});
    const name = player?.name ?? login.name;
    if (name !== login.name) updateLogin(login.id, { name });
    return { ...login, name };
  } catch (error) {
    if (failureOf(error).reason !== "BAD_TOKEN") throw error;
    forgetLogin(login);
    return undefined;
  }
}

/**
 * The saved players whom a typed name may mean, likeliest first. One who came from a code wins over a
 * namesake, in any letter case, so that a pupil's points go to their row of the league table.
 */
function loginsNamed(name: string): Login[] {
  const picked = tabStorage.read<string>("picked");
  const weight = ({ id, fromCode }: Login) => (id === picked ? 2 : fromCode ? 1 : 0);
  const matches = (login: Login) =>
    login.fromCode ? login.name.toLowerCase() === name.toLowerCase() : login.name === name;
  // A browser that forbids storage has only this tab's player.
  const logins = savedLogins().length > 0 || !tabLogin.value ? savedLogins() : [tabLogin.value];
  return logins.filter(matches).sort((one, other) => weight(other) - weight(one));
}

/** One player's ban is no reason to refuse the others who share this browser. */
async function refreshName(login: Login): Promise<void> {
  try {
    await ifKnown(login);
  } catch (error) {
    if (failureOf(error).reason !== "BANNED") throw error;
  }
}

async function findLogin(name: string): Promise<Login | undefined> {
  // Any saved player may have taken this name on another device.
  if (loginsNamed(name).length === 0) await Promise.all(savedLogins().map(refreshName));
  for (const login of loginsNamed(name)) {
    const known = await ifKnown(login);
    if (known) return known;
  }
  return undefined;
}

/** Makes this tab the saved player of that name, who keeps their rating, or else a new player. */
export async function signIn(name: string, serverPassword = ""): Promise<Login> {
  const login = (await findLogin(name.trim())) ?? (await createLogin(name, serverPassword));
  selectLogin(login);
  return login;
}

/** Makes this tab the player whose code it is. Rejects with BAD_CODE if it is nobody's. */
export async function signInWithCode(code: string): Promise<Login> {
  const { player, token } = await api().players.signIn({ code });
  const login = { id: player?.id ?? "", name: player?.name ?? "", token, fromCode: true };
  pickLogin(login);
  return login;
}
