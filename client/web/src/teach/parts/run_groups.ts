// The groups that this tab's player runs.
import type { Login } from "../../api/logins";
import type { Group } from "../../generated/parlour/v1/group_service_pb";
import { GroupRole } from "../../generated/parlour/v1/player_pb";
import { useGroups } from "../../shared/groups/use_groups";

/** Undefined until they are loaded. */
export function useRunGroups(login: Login): Group[] | undefined {
  return useGroups(login).value?.groups.filter(({ role }) => role === GroupRole.ORGANISER);
}
