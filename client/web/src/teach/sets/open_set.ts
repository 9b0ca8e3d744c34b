// A set as its pages are given it.
import type { Login } from "../../api/logins";
import type { GameSets, OwnPuzzle } from "../../games/game_ui";
import { ownPuzzles, setOwnPuzzles } from "../../games/parts/own_puzzles";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import type { PuzzleSet, SetPuzzle } from "../../generated/parlour/v1/teaching_service_pb";

export interface OpenSet {
  set: PuzzleSet;
  config: RoomConfig;
  puzzles: SetPuzzle[];
  parts: GameSets;
  login: Login;
  /** `change` is given a copy of the config. This returns once the change is saved and shown. */
  edit: (change: (config: RoomConfig) => void) => Promise<void>;
}

/** As Array's `splice`. */
export function splice({ edit }: OpenSet, start: number, removed: number, added: OwnPuzzle[] = []) {
  return edit((config) => {
    const puzzles = [...ownPuzzles(config)];
    puzzles.splice(start, removed, ...added);
    setOwnPuzzles(config, puzzles);
  });
}
