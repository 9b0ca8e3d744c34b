// What each game gives to sets and homework.
import * as countdown from "./countdown/sets";
import type { GameName, GameSets } from "./game_ui";
import * as lock from "./lock/sets";

export const SETS: Partial<Record<GameName, GameSets>> = { countdown, lock };
