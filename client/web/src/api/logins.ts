// The players that this browser has made, and which of them this tab is.
import { signal } from "@preact/signals";
import { api } from "./client";
import { failureOf } from "./failure";
import { browserStorage, tabStorage } from "./storage";

export interface Login {
  id: string;
  name: string;
  token: string;
}

const MAX_SAVED_LOGINS = 12;

/** The latest used comes first. */
export function savedLogins(): Login[] {
  return browserStorage.read<Login[]>("logins") ?? [];
}

/** The player that this tab has chosen to be. A new tab has none. */
export const tabLogin = signal(tabStorage.read<Login>("login"));

/** This tab's player, or else the browser's latest. Good for reading ratings and the like. */
export function currentLogin(): Login | undefined {
  return tabLogin.value ?? savedLogins()[0];
}

export function selectLogin(login: Login): void {
  const others = savedLogins().filter(({ id }) => id !== login.id);
  browserStorage.write("logins", [login, ...others].slice(0, MAX_SAVED_LOGINS));
  tabStorage.write("login", login);
  tabLogin.value = login;
}

function forgetLogin(login: Login): void {
  const others = savedLogins().filter(({ id }) => id !== login.id);
  browserStorage.write("logins", others);
  if (tabLogin.value?.id !== login.id) return;
  tabStorage.write("login", undefined);
  tabLogin.value = undefined;
}

/** Makes a player without saving it. Rejects with BAD_SERVER_PASSWORD if a password is needed. */
export async function createLogin(name: string, serverPassword = ""): Promise<Login> {
  const { player, token } = await api().players.createPlayer({ name, serverPassword });
  return { id: player?.id ?? "", name: player?.name ?? name, token };
}

/** Gives the login back if the server still knows it, and otherwise forgets it. */
export async function ifKnown(login: Login | undefined): Promise<Login | undefined> {
  if (!login) return undefined;
  try {
    await api(login.token).players.getPlayer({});
    return login;
  } catch (error) {
    if (failureOf(error).reason !== "BAD_TOKEN") throw error;
    forgetLogin(login);
    return undefined;
  }
}

/** Makes this tab the saved player of that name, who keeps their rating, or else a new player. */
export async function signIn(name: string, serverPassword = ""): Promise<Login> {
  const saved = savedLogins().find((login) => login.name === name.trim());
  const login = (await ifKnown(saved)) ?? (await createLogin(name, serverPassword));
  selectLogin(login);
  return login;
}
