// This tab's player, checked with the server in the background.
import { useEffect } from "preact/hooks";
import { failureOf } from "../api/failure";
import { tabLogin, type Login } from "../api/logins";
import { ifKnown } from "../api/sign_in";
import { t } from "../ui/messages";
import { toast } from "../ui/toast";

/** The result follows a rename or a sign-out that happened on another device. */
export function useLogin(): Login | undefined {
  const login = tabLogin.value;
  useEffect(() => {
    if (!login) return;
    ifKnown(login).then(
      (known) => known ?? toast(t("players.name_was_signed_out", { name: login.name })),
      (error: unknown) =>
        failureOf(error).reason === "BANNED" && toast(t("players.name_is_banned_from", { name: login.name })),
    );
  }, [login?.token]);
  return login;
}
