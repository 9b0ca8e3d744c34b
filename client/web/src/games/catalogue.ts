// The list of games. Outside their own folders, only the catalogue files name them.
import { create } from "@bufbuild/protobuf";
import { RoomConfigSchema, type Game, type RoomConfig } from "../generated/parlour/v1/room_pb";
import { countdownUi } from "./countdown";
import type { GameUi } from "./game_ui";
import { lockUi } from "./lock";
import { numberUi } from "./number";

export const GAMES: readonly [GameUi, ...GameUi[]] = [lockUi, numberUi, countdownUi];

export function gameOf(config: RoomConfig | undefined): GameUi {
  return GAMES.find(({ name }) => name === config?.game.case) ?? GAMES[0];
}

export function gameById(id: Game): GameUi {
  return GAMES.find(({ game }) => game === id) ?? GAMES[0];
}

/** The game, with every option left to the server. */
export function defaultConfig({ name }: GameUi): RoomConfig {
  return create(RoomConfigSchema, { game: { case: name, value: {} } });
}

/** Those with training and a daily puzzle, in the order in which they are offered. */
export const SOLO_GAMES: readonly [GameUi, ...GameUi[]] = [countdownUi, lockUi];
