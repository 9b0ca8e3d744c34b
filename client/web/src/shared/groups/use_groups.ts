// Loads the groups that a player runs or belongs to, and keeps the list current.
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { usePoll } from "../../ui/hooks/use_poll";

export const GROUP_REFRESH_MS = 15_000;

export function useGroups({ token }: Login) {
  return usePoll(() => api(token).groups.listGroups({}), GROUP_REFRESH_MS, [token]);
}
