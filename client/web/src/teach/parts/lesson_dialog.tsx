// Starts a lesson with one more press, under the class's last options.
import { api } from "../../api/client";
import type { Login } from "../../api/logins";
import { teaching } from "../../api/teaching";
import { gameOf, SOLO_GAMES } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import type { Group } from "../../generated/parlour/v1/group_service_pb";
import type { PuzzleSet } from "../../generated/parlour/v1/teaching_service_pb";
import { lastLesson, lessonDraft } from "../../shared/groups/last_lesson";
import { presetOf, requestFor } from "../../shared/options/config_draft";
import type { Policy } from "../../shared/options/policy_fields";
import { enterRoom } from "../../shared/rooms/enter_room";
import { Dialog } from "../../ui/dialogs/dialog";
import { useAction } from "../../ui/hooks/use_action";
import { language } from "../../ui/language";
import { t } from "../../ui/messages";
import { ErrorNotice } from "../../ui/notice";

export interface LessonChoice {
  label: string;
  group: Group;
  /** Without one, the room deals the puzzles. */
  set?: PuzzleSet;
}

interface LessonDialogProps {
  title: string;
  login: Login;
  /** All that the player runs. */
  groups: Group[];
  choices: LessonChoice[];
  onClose: () => void;
}

function planOf({ group, set }: LessonChoice, groups: Group[]) {
  const last = lastLesson(group.id, groups, set && gameOf(set.config));
  const config = set?.config ?? last?.asked?.config;
  return { last, game: config ? gameOf(config) : SOLO_GAMES[0] };
}

async function start(choice: LessonChoice, groups: Group[], login: Login) {
  const { rooms } = api(login.token);
  const { last, game } = planOf(choice, groups);
  const whole = choice.set && (await teaching(login.token).getSet({ puzzleSet: choice.set.id })).puzzleSet;
  const draft = lessonDraft((await rooms.listOptions({})).games, last, game, whole?.config);
  const spectate = (last ?? presetOf(draft))?.spectate;
  const policy: Policy = { language, ...last?.policy };
  const request = { spectate, seated: !spectate, policy, group: choice.group.id };
  enterRoom((await rooms.createRoom({ ...requestFor(draft), ...request })).room, login);
}

export function LessonDialog({ title, login, groups, choices, onClose }: LessonDialogProps) {
  const { busy, failure, run } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <ErrorNotice failure={failure} />
      <ul class="link-list">
        {choices.map((choice) => {
          const { last, game } = planOf(choice, groups);
          const { group, set, label } = choice;
          return (
            <li key={group.id + set?.id} class="row nowrap">
              <button
                type="button"
                class="link-row"
                onClick={() => !busy && run(() => start(choice, groups, login))}
              >
                <GameBadge game={game} />
                <span class="grow">
                  <b>
                    <bdi>{label}</bdi>
                  </b>
                  <small>
                    {last
                      ? t("teach.parts.game_with_your_last", { game: game.title })
                      : t("teach.parts.game_with_the_options", { game: game.title })}
                  </small>
                </span>
              </button>
              <a
                class="button quiet small"
                aria-label={t("teach.parts.options_for_name", { name: label })}
                href={`/host?group=${group.id}&${set ? `set=${set.id}` : `game=${game.name}`}`}
              >
                {t("teach.parts.options")}
              </a>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
