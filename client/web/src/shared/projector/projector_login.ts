// The players that projectors make for themselves. They are kept apart from the people who use this browser.
import type { Login } from "../../api/logins";
import { createLogin, ifKnown } from "../../api/sign_in";
import { browserStorage } from "../../ui/storage";

/** This browser's projector of that name, made on first use. */
export async function projectorLogin(name: string, serverPassword?: string): Promise<Login> {
  const key = `guest.${name}`;
  const login = (await ifKnown(browserStorage.read<Login>(key))) ?? (await createLogin(name, serverPassword));
  browserStorage.write(key, login);
  return login;
}
