// Who is behind a generated name.
import type { Player } from "../../generated/parlour/v1/player_pb";
import type { Room } from "../../generated/parlour/v1/room_pb";

/** Undefined if it is the name on show. The server tells only a viewer who is in charge of the room. */
export function realName(room: Room, player: Player): string | undefined {
  return room.realNames.find(({ id, name }) => id === player.id && name !== player.name)?.name;
}
