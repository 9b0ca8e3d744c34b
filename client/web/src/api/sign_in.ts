// The ways in which a tab becomes a player, and stops being one. Each follows a person's own choice.
import type { OrganiserKey } from "../generated/parlour/v1/player_pb";
import { t } from "../ui/messages";
import { api } from "./client";
import { Failure, failureOf } from "./failure";
import {
  deviceOwner,
  forgetLogins,
  guests,
  isKept,
  setDeviceOwner,
  setTabLogin,
  tabLogin,
  updateLogin,
  type Login,
} from "./logins";
import { browserStorage } from "../ui/storage";

const SERVER_PASSWORD = "server-password";

/** Makes a guest without saving it. Rejects with BAD_SERVER_PASSWORD unless a right one was ever typed. */
export async function createLogin(name: string, typedPassword?: string): Promise<Login> {
  const serverPassword = typedPassword || browserStorage.read<string>(SERVER_PASSWORD);
  const { player, token } = await api().players.createPlayer({ name, serverPassword });
  browserStorage.write(SERVER_PASSWORD, serverPassword);
  return { id: player?.id ?? "", name: player?.name ?? name, token, kind: "guest" };
}

function organiserFacts(key: OrganiserKey | undefined): Partial<Login> {
  return key ? { kind: "organiser", keyUnsaved: !key.saved } : { keyUnsaved: false };
}

/** Notes what a reply said of a player's key. From then on the browser does not keep them as a guest. */
export function noteKey({ id }: Login, key: OrganiserKey | undefined): void {
  updateLogin(id, organiserFacts(key));
}

/** What the server says of a token's player. It never makes a guest of a member or an organiser. */
async function factsOf(token: string): Promise<Partial<Login>> {
  const { players } = api(token);
  const { player, nameInGroup } = await players.getPlayer({});
  if (nameInGroup) {
    const outsideName = player?.name === nameInGroup ? undefined : player?.name;
    return { kind: "member", name: nameInGroup, outsideName };
  }
  const { key } = await players.getOrganiserKey({});
  return { name: player?.name ?? "", outsideName: undefined, ...organiserFacts(key) };
}

/**
 * Returns the login as it is now if the server still knows it, and otherwise forgets it. For a banned player
 * it rejects with BANNED and keeps the login, because a ban can be lifted.
 */
export async function ifKnown(login: Login | undefined): Promise<Login | undefined> {
  if (!login) return undefined;
  try {
    const facts = await factsOf(login.token);
    updateLogin(login.id, facts);
    return { ...login, ...facts };
  } catch (error) {
    if (failureOf(error).reason !== "BAD_TOKEN") throw error;
    // Another tab may have saved a newer token for the same player.
    forgetLogins(({ token }) => token === login.token);
    return undefined;
  }
}

/** Changes the player's own name, and returns the login as it is then. */
export async function renameLogin(login: Login, name: string): Promise<Login> {
  await api(login.token).players.renamePlayer({ name });
  return (await ifKnown(login)) ?? login;
}

/** The token is forgotten here even if the server cannot be told, so a failure changes nothing. */
async function endToken({ token }: Login): Promise<void> {
  await api(token)
    .players.signOut({})
    .catch(() => undefined);
}

/** Forgets a player in all of this browser's tabs, and ends their token on the server. */
export function signOut(login: Login): Promise<void> {
  forgetLogins(({ id }) => id === login.id);
  // The other tabs hear of each write to storage, so the value need not stay there.
  browserStorage.write("signed-out", login.id);
  browserStorage.write("signed-out", undefined);
  return endToken(login);
}

/** Signs this tab's player out when another tab does. This tab may hold a token of its own. */
export function followSignOuts(): void {
  addEventListener("storage", ({ key, newValue }) => {
    const login = tabLogin.value;
    if (!login || key !== "parlour.signed-out" || newValue !== JSON.stringify(login.id)) return;
    setTabLogin(undefined);
    void endToken(login);
  });
}

/** Makes this tab that player, or nobody. A member or organiser whom only this tab kept is signed out. */
export function selectLogin(login: Login | undefined): void {
  const before = tabLogin.value;
  if (before && before.id !== login?.id && before.kind !== "guest" && !isKept(before)) void signOut(before);
  if (login) guests.add(login);
  setTabLogin(login);
}

/** Returns a saved guest as they are now. Rejects if they are gone, or are no longer a guest. */
export async function checkGuest(guest: Login): Promise<Login> {
  const known = await ifKnown(guest);
  if (known?.kind === "guest") return known;
  const why = known
    ? t("api.name_now_signs_in", { name: guest.name })
    : t("api.name_was_signed_out", { name: guest.name });
  throw new Failure("BAD_TOKEN", why);
}

/** Makes this tab the player whose code or key it is. Rejects with BAD_CODE if it is nobody's. */
export async function signInWithCode(code: string, ownDevice = false): Promise<Login> {
  const { player, token } = await api().players.signIn({ code: code.replace(/\s/g, "") });
  const login: Login = { id: player?.id ?? "", name: "", token, kind: "guest", ...(await factsOf(token)) };
  const owner = deviceOwner();
  // The device's owner is signed out, or this player's next tab would open as them. An owner who has not
  // saved their key is spared, since they could not sign in again.
  if (owner && owner.id !== login.id && !owner.keyUnsaved) void signOut(owner);
  selectLogin(login);
  if (login.kind !== "guest" && (ownDevice || owner?.id === login.id)) setDeviceOwner(login);
  return login;
}
