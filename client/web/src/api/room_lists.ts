// Reads whole lists of live rooms.
import type { RoomSummary } from "../generated/parlour/v1/room_service_pb";
import { api } from "./client";

async function listAll(token: string, mine: boolean): Promise<RoomSummary[]> {
  const rooms: RoomSummary[] = [];
  let pageToken = "";
  do {
    const page = await api(token).rooms.listRooms({ mine, pageToken, pageSize: 1000 });
    rooms.push(...page.rooms);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return rooms;
}

/** The rooms in which a player has a seat, or which they host. */
export function ownRooms(token: string): Promise<RoomSummary[]> {
  return listAll(token, true);
}

/** The rooms of the groups that a player runs or belongs to. */
export async function groupRooms(token: string): Promise<RoomSummary[]> {
  return (await listAll(token, false)).filter(({ group }) => group);
}
