// The trick is a private room of magic lists with one player, in which the house finds the number.
import type { Api } from "../../api/client";
import type { Move } from "../../api/room_session";
import { numberMove, optionsOf, viewOf } from "../../games/number/round";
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

async function play({ rooms }: Api, id: string, move: Move): Promise<Room | undefined> {
  await rooms.submitMove({ room: id, move });
  const { room } = await rooms.getRoom({ room: id });
  if (room?.roundResult) await rooms.leaveRoom({ room: id });
  return room;
}

/** After the last answer it leaves the room, which closes it. */
export function answerList(api: Api, { id }: Room, inList: boolean): Promise<Room | undefined> {
  return play(api, id, numberMove({ case: "inList", value: inList }));
}

export function answersIn(room: Room): boolean[] {
  return viewOf(room).lists.flatMap(({ answer }) => answer ?? []);
}

/** A finished trick cannot be reopened, so its other answers are given again in a new room. */
export async function takeBackAnswer(api: Api, room: Room): Promise<Room | undefined> {
  if (!room.roundResult) return play(api, room.id, numberMove({ case: "undo", value: {} }));
  const { max = 0, lies = 0 } = optionsOf(room.config);
  let again = await startTrick(api, { max, lies });
  for (const answer of answersIn(room).slice(0, -1)) again &&= await answerList(api, again, answer);
  return again;
}
