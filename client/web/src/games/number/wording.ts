// The number game in words.
import { NumberTask, type Guesser, type NumberView } from "../../generated/parlour/v1/number_pb";
import type { Room, RoomConfig } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import type { Progress, Status } from "../game_ui";
import { awaitedNames, entryOf } from "../parts/players";
import { optionsOf, usesLists, viewOf } from "./round";

export function summary(config: RoomConfig): string[] {
  const { max = 0, lies, house, hostSets } = optionsOf(config);
  return [
    usesLists(config) ? t("games.number.magic_lists") : t("games.number.higher_or_lower"),
    t("games.number.1_to_max", { max }),
    ...(lies ? [t("games.number.one_lie_allowed")] : []),
    ...(hostSets ? [t("games.number.the_host_chooses")] : house ? [t("games.number.the_house_chooses")] : []),
  ];
}

export function rules(config: RoomConfig): string[] {
  const { max = 0, lies, house, hostSets, speedBonus, everyoneScores } = optionsOf(config);
  if (!usesLists(config)) {
    return [
      hostSets
        ? t("games.number.the_host_chooses_a", { max })
        : house
          ? t("games.number.the_house_chooses_a", { max })
          : t("games.number.one_player_the_house", { max }),
      t("games.number.after_each_guess_only"),
      speedBonus ? t("games.number.the_fewer_guesses_you") : t("games.number.the_fewer_guesses_you_take"),
    ];
  }
  return [
    t("games.number.one_player_thinks_of", { max }),
    ...(lies ? [t("games.number.the_thinker_may_lie")] : []),
    t("games.number.everyone_else_has_one"),
    everyoneScores ? t("games.number.after_the_last_answer") : t("games.number.after_the_last_answer_only"),
  ];
}

export function progressOf(guesser: Guesser, view: NumberView): Progress {
  if (view.listCount > 0) {
    if (guesser.guesses > 0) return { text: t("games.number.guessed"), state: "done" };
    if (guesser.done) return { text: t("games.number.no_guess"), state: "out" };
    return guesser.passed
      ? { text: t("games.number.waiting"), state: "idle" }
      : { text: t("games.number.thinking"), state: "working" };
  }
  if (guesser.found)
    return { text: t("games.number.found_in_count", { count: guesser.guesses }), state: "done" };
  if (guesser.done) return { text: t("games.number.out"), state: "out" };
  return view.commitment
    ? {
        text: t("games.number.guesses_2", { count: guesser.guesses }),
        state: "working",
      }
    : { text: t("games.number.ready"), state: "idle" };
}

export function progress(room: Room, playerId: string): Progress | undefined {
  const view = viewOf(room);
  if (view.thinker?.id === playerId) return { text: t("games.number.has_the_number"), state: "idle" };
  const guesser = entryOf(view.guessers, playerId);
  return guesser && progressOf(guesser, view);
}

function listsStatus(room: Room, task: NumberTask, me: string | undefined): Status {
  const view = viewOf(room);
  if (task === NumberTask.ANSWER) return { text: t("games.number.is_your_number_in"), active: true };
  const answered = view.lists.filter(({ answer }) => answer !== undefined).length;
  if (task === NumberTask.GUESS && answered === view.listCount)
    return {
      text: optionsOf(room.config).everyoneScores
        ? t("games.number.guess_the_number")
        : t("games.number.be_the_first_to"),
      active: true,
    };
  if (answered < view.lists.length)
    return {
      text: view.thinker
        ? t("games.number.name_is_answering_list", {
            name: view.thinker.name,
            place: view.lists.length,
            total: view.listCount,
          })
        : t("games.number.the_house_is_answering", {
            place: view.lists.length,
            total: view.listCount,
          }),
      active: false,
    };
  if (task === NumberTask.GUESS && !entryOf(view.guessers, me)?.passed)
    return { text: t("games.number.guess_now_or_wait"), active: true };
  if (answered === view.listCount && view.guessers.every(({ done }) => done)) {
    const isThinker = me !== undefined && me === view.thinker?.id;
    return {
      text: isThinker ? t("games.number.a_slip_you_can") : t("games.number.the_number_is_about"),
      active: false,
    };
  }
  return {
    text: t("games.number.waiting_for_names_to", {
      names: awaitedNames(view.guessers.filter(({ done, passed }) => !done && !passed)),
    }),
    active: false,
  };
}

export function status(room: Room, me?: string): Status {
  const view = viewOf(room);
  const task = me === undefined ? NumberTask.UNSPECIFIED : view.task;
  if (usesLists(room.config)) return listsStatus(room, task, me);
  if (task === NumberTask.CHOOSE) return { text: t("games.number.choose_a_secret_number"), active: true };
  if (task === NumberTask.GUESS) return { text: t("games.number.find_the_number"), active: true };
  if (!view.commitment)
    return {
      text: view.thinker
        ? t("games.number.name_is_choosing_a", { name: view.thinker.name })
        : t("games.number.the_house_is_choosing"),
      active: false,
    };
  return {
    text: t("games.number.waiting_for_names_to_find", {
      names: awaitedNames(view.guessers.filter(({ done }) => !done)),
    }),
    active: false,
  };
}
