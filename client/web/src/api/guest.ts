// Players that pages make for themselves. They are kept apart from the people who use this browser.
import { api } from "./client";
import { failureOf } from "./failure";
import { createLogin, type Login } from "./logins";
import { browserStorage } from "./storage";

/** Gives the login back if the server still knows it. */
export async function ifKnown(login: Login | undefined): Promise<Login | undefined> {
  if (!login) return undefined;
  try {
    await api(login.token).players.getPlayer({});
    return login;
  } catch (error) {
    if (failureOf(error).reason !== "BAD_TOKEN") throw error;
    return undefined;
  }
}

/** This browser's guest of that name, made on first use. */
export async function guestLogin(name: string, serverPassword: string): Promise<Login> {
  const key = `guest.${name}`;
  const login = (await ifKnown(browserStorage.read<Login>(key))) ?? (await createLogin(name, serverPassword));
  browserStorage.write(key, login);
  return login;
}
