// The options with which a class's next lesson starts.
import { gameOf } from "../../games/catalogue";
import type { GameUi } from "../../games/game_ui";
import type { Group, LessonOptions } from "../../generated/parlour/v1/group_service_pb";
import type { GameOptions } from "../../generated/parlour/v1/options_pb";
import type { RoomConfig } from "../../generated/parlour/v1/room_pb";
import { newDraft, withSet, type ConfigDraft } from "../options/config_draft";

/** The class's last in this game or in any. For a class that has had none, that of the teacher's others. */
export function lastLesson(id: string, groups: Group[], game?: GameUi): LessonOptions | undefined {
  return [...groups.filter((group) => group.id === id), ...groups]
    .flatMap(({ lessons }) => lessons)
    .find(({ asked }) => !game || gameOf(asked?.config) === game);
}

/** `game` is played if there is no last lesson. A set must be of the same game as both. */
export function lessonDraft(
  tables: GameOptions[],
  last: LessonOptions | undefined,
  game: GameUi,
  set?: RoomConfig,
): ConfigDraft {
  const { config, preset = "" } = last?.asked ?? {};
  const draft = config ? { tables, config, preset } : newDraft(tables, game, "class");
  return set ? withSet(draft, set) : draft;
}
