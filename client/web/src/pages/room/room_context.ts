// What every part of the room page knows.
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Api } from "../../api/client";
import type { FinishedRound } from "../../api/history";
import type { Login } from "../../api/logins";
import type { RoomSession } from "../../api/room_session";
import type { GameUi } from "../../games/game_ui";
import { RoomPhase, type Room } from "../../generated/parlour/v1/room_pb";
import { toast } from "../../ui/toast";
import { useAction, type Action } from "../../ui/use_action";

export interface RoomState {
  session: RoomSession;
  login: Login;
  rooms: Api["rooms"];
  room: Room;
  game: GameUi;
  rounds: FinishedRound[];
  isHost: boolean;
  isSeated: boolean;
}

export const RoomContext = createContext<RoomState | undefined>(undefined);

export function useRoom(): RoomState {
  const state = useContext(RoomContext);
  if (!state) throw new Error("This component belongs inside a RoomPage.");
  return state;
}

export function isPlaying(room: Room): boolean {
  return room.phase === RoomPhase.ROUND || room.phase === RoomPhase.BETWEEN_ROUNDS;
}

/** An action whose failure is shown as a toast. A dialog would cover that, so dialogs use ErrorNotice. */
export function useCommand(): Action {
  const action = useAction();
  useEffect(() => action.failure && toast(action.failure.message), [action.failure]);
  return action;
}
