// What each game gives to a lesson.
import * as countdown from "./countdown/lesson";
import type { GameLesson, GameName } from "./game_ui";
import * as lock from "./lock/lesson";

export const LESSONS: Partial<Record<GameName, GameLesson>> = { countdown, lock };
