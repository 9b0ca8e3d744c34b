// The trick is a private room of magic lists with one player, in which the house finds the number.
import type { Api } from "../../api/client";
import { NumberMode } from "../../generated/parlour/v1/number_pb";
import { RoomPhase, type Room } from "../../generated/parlour/v1/room_pb";

export interface TrickOptions {
  max: number;
  lies: number;
}

/** The room of a trick that a reload interrupted. */
export async function resumeTrick({ rooms }: Api): Promise<Room | undefined> {
  const mine = await rooms.listRooms({ mine: true });
  const id = mine.rooms.find(({ phase }) => phase === RoomPhase.ROUND)?.id;
  return id ? (await rooms.getRoom({ room: id })).room : undefined;
}

export async function startTrick({ rooms }: Api, options: TrickOptions): Promise<Room | undefined> {
  const game = { case: "number", value: { mode: NumberMode.LISTS, ...options } } as const;
  const { room } = await rooms.createRoom({
    private: true,
    config: { rounds: 1, seats: 1, clocks: false, game },
  });
  return (await rooms.startMatch({ room: room?.id })).room;
}

/** After the last answer it leaves the room, which closes it. */
export async function answerList(api: Api, { id }: Room, inList: boolean): Promise<Room | undefined> {
  await api.rooms.submitMove({
    room: id,
    move: { case: "number", value: { action: { case: "inList", value: inList } } },
  });
  const { room } = await api.rooms.getRoom({ room: id });
  if (room?.roundResult) await api.rooms.leaveRoom({ room: id });
  return room;
}
