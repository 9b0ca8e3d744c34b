// Players that pages make for themselves. They are kept apart from the people who use this browser.
import { createLogin, ifKnown, type Login } from "./logins";
import { browserStorage } from "./storage";

/** This browser's guest of that name, made on first use. */
export async function guestLogin(name: string, serverPassword: string): Promise<Login> {
  const key = `guest.${name}`;
  const login = (await ifKnown(browserStorage.read<Login>(key))) ?? (await createLogin(name, serverPassword));
  browserStorage.write(key, login);
  return login;
}
