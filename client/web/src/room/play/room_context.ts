// What every part of the room page knows.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Api } from "../../api/client";
import type { FinishedRound } from "../../api/history";
import type { Login } from "../../api/logins";
import type { RoomCommands } from "../../api/room_commands";
import type { RoomSession } from "../../api/room_session";
import type { GameUi } from "../../games/game_ui";
import type { Room } from "../../generated/parlour/v1/room_pb";

export interface RoomState {
  session: RoomSession;
  login: Login;
  /** All who play at this device, if they pass it round. */
  sharers?: Login[];
  /** The id of the player whom results call "you". Absent on a shared device, where they are for all. */
  you?: string;
  rooms: Api["rooms"];
  /** They act on `room`, as it was drawn. */
  commands: RoomCommands;
  room: Room;
  game: GameUi;
  rounds: FinishedRound[];
  isHost: boolean;
  isSeated: boolean;
}

export const RoomContext = createContext<RoomState | undefined>(undefined);

export function useRoom(): RoomState {
  const state = useContext(RoomContext);
  if (!state)
    throw new Error(
      // Not for players.
      "This component belongs inside a RoomPage.",
    );
  return state;
}
