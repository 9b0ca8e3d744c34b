// The host's own puzzles in a config, whatever its game.
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import type { OwnPuzzle } from "../game_ui";

export function ownPuzzles({ game }: RoomConfig): OwnPuzzle[] {
  return game.value && "puzzles" in game.value ? game.value.puzzles : [];
}

/** It includes those that the server has left out of the config. */
export function countOwnPuzzles(config: RoomConfig): number {
  return ownPuzzles(config).length || (config.hidden?.puzzles ?? 0);
}

export function setOwnPuzzles(config: RoomConfig, puzzles: OwnPuzzle[]): void {
  Object.assign(config.game.value ?? {}, { puzzles });
  config.rounds = undefined;
  if (config.hidden) config.hidden.puzzles = 0;
}
