// Loads the groups that a player runs or belongs to.
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { useLoad } from "../../ui/use_load";
import { noteOrganiser } from "./organiser";

export function useGroups(login: Login) {
  return useLoad(async () => {
    const { groups } = await api(login.token).groups.listGroups({});
    noteOrganiser(login, groups);
    return groups;
  }, [login.token]);
}
