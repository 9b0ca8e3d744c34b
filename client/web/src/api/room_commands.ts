// The commands that move a match on. Each names the view that the person saw, so a late tap does nothing.
import type { Room } from "../generated/parlour/v1/room_pb";
import type { Api } from "./client";
import { failureOf, isStale } from "./failure";

export function commandsOn(seen: Room, rooms: Api["rooms"]) {
  const request = { room: seen.id, seenRevision: seen.revision };
  const unlessStale = (call: Promise<unknown>) =>
    call.catch((error: unknown) => {
      if (!isStale(failureOf(error))) throw error;
    });
  return {
    startMatch: () => unlessStale(rooms.startMatch(request)),
    askForRematch: (withdraw: boolean) => unlessStale(rooms.askForRematch({ ...request, withdraw })),
    endRound: () => unlessStale(rooms.endRound(request)),
    goOnWithout: (player: string) => unlessStale(rooms.goOnWithout({ ...request, player })),
    pauseMatch: () => unlessStale(rooms.pauseMatch(request)),
    resumeMatch: () => unlessStale(rooms.resumeMatch(request)),
    endMatch: () => unlessStale(rooms.endMatch(request)),
  };
}

export type RoomCommands = ReturnType<typeof commandsOn>;
