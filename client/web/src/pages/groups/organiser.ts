// Who runs a group.
import { updateLogin, type Login } from "../../api/logins";
import type { Group } from "../../generated/parlour/v1/group_service_pb";

export function runs(login: Login, group: Group): boolean {
  return group.organiser?.id === login.id;
}

/** Notes on the saved login whether it runs any of its groups. */
export function noteOrganiser(login: Login, groups: Group[]): void {
  const organiser = groups.some((group) => runs(login, group));
  if (organiser !== Boolean(login.organiser)) updateLogin(login.id, { organiser });
}
