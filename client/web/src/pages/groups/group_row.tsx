// A link to a group, in a list.
import { Medal } from "lucide-preact";
import type { Login } from "../../api/logins";
import type { Group } from "../../generated/parlour/v1/group_service_pb";
import { LinkRow } from "../../ui/link_row";
import { runs } from "./organiser";

export function GroupRow({ group, login }: { group: Group; login: Login }) {
  const text = runs(login, group) ? "You run this group" : `Run by ${group.organiser?.name}`;
  return <LinkRow href={`/groups/${group.id}`} Icon={Medal} title={group.name} text={text} />;
}
