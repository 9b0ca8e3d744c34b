// The settings of each game in the catalogue.
import * as countdown from "./countdown/settings";
import type { GameName, GameSettings } from "./game_ui";
import * as lock from "./lock/settings";
import * as number from "./number/settings";

export const SETTINGS: Record<GameName, GameSettings> = { lock, number, countdown };
