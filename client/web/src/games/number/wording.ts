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
    usesLists(config) ? t("Magic lists") : t("Higher or lower"),
    t("1 to {max, number}", { max }),
    ...(lies ? [t("One lie allowed")] : []),
    ...(hostSets ? [t("The host chooses")] : house ? [t("The house chooses")] : []),
  ];
}

export function rules(config: RoomConfig): string[] {
  const { max = 0, lies, house, hostSets, speedBonus, everyoneScores } = optionsOf(config);
  if (!usesLists(config)) {
    return [
      hostSets
        ? t("The host chooses a number from 1 to {max, number}.", { max })
        : house
          ? t("The house chooses a number from 1 to {max, number}.", { max })
          : t("One player (the house, if you are alone) chooses a number from 1 to {max, number}.", { max }),
      t("After each guess, only you are told whether the number is higher or lower."),
      speedBonus
        ? t("The fewer guesses you take, the more you score, and the first to find it gets 5 more.")
        : t("The fewer guesses you take, the more you score."),
    ];
  }
  return [
    t(
      "One player thinks of a number from 1 to {max, number}, and says whether it is in each list. A slip can be undone.",
      { max },
    ),
    ...(lies ? [t("The thinker may lie once.")] : []),
    t("Everyone else has one hidden guess, at any time. Each list still unanswered doubles its worth."),
    everyoneScores
      ? t(
          "After the last answer, every right guess scores. Alone, you are the thinker, and the house reads your mind.",
        )
      : t(
          "After the last answer, only the first right guess scores. Alone, you are the thinker, and the house reads your mind.",
        ),
  ];
}

export function progressOf(guesser: Guesser, view: NumberView): Progress {
  if (view.listCount > 0) {
    if (guesser.guesses > 0) return { text: t("Guessed"), state: "done" };
    if (guesser.done) return { text: t("No guess"), state: "out" };
    return guesser.passed ? { text: t("Waiting"), state: "idle" } : { text: t("Thinking"), state: "working" };
  }
  if (guesser.found) return { text: t("Found in {count}", { count: guesser.guesses }), state: "done" };
  if (guesser.done) return { text: t("Out"), state: "out" };
  return view.commitment
    ? {
        text: t("{count, plural, one {# guess} other {# guesses}}", { count: guesser.guesses }),
        state: "working",
      }
    : { text: t("Ready"), state: "idle" };
}

export function progress(room: Room, playerId: string): Progress | undefined {
  const view = viewOf(room);
  if (view.thinker?.id === playerId) return { text: t("Has the number"), state: "idle" };
  const guesser = entryOf(view.guessers, playerId);
  return guesser && progressOf(guesser, view);
}

function listsStatus(room: Room, task: NumberTask, me: string | undefined): Status {
  const view = viewOf(room);
  if (task === NumberTask.ANSWER) return { text: t("Is your number in this list?"), active: true };
  const answered = view.lists.filter(({ answer }) => answer !== undefined).length;
  if (task === NumberTask.GUESS && answered === view.listCount)
    return {
      text: optionsOf(room.config).everyoneScores
        ? t("Guess the number")
        : t("Be the first to guess the number"),
      active: true,
    };
  if (answered < view.lists.length)
    return {
      text: view.thinker
        ? t("{name} is answering list {place} of {total}", {
            name: view.thinker.name,
            place: view.lists.length,
            total: view.listCount,
          })
        : t("The house is answering list {place} of {total}", {
            place: view.lists.length,
            total: view.listCount,
          }),
      active: false,
    };
  if (task === NumberTask.GUESS && !entryOf(view.guessers, me)?.passed)
    return { text: t("Guess now, or wait for the next list"), active: true };
  if (answered === view.listCount && view.guessers.every(({ done }) => done)) {
    const isThinker = me !== undefined && me === view.thinker?.id;
    return {
      text: isThinker ? t("A slip? You can still undo it") : t("The number is about to be shown"),
      active: false,
    };
  }
  return {
    text: t("Waiting for {names} to guess", {
      names: awaitedNames(view.guessers.filter(({ done, passed }) => !done && !passed)),
    }),
    active: false,
  };
}

export function status(room: Room, me?: string): Status {
  const view = viewOf(room);
  const task = me === undefined ? NumberTask.UNSPECIFIED : view.task;
  if (usesLists(room.config)) return listsStatus(room, task, me);
  if (task === NumberTask.CHOOSE) return { text: t("Choose a secret number"), active: true };
  if (task === NumberTask.GUESS) return { text: t("Find the number"), active: true };
  if (!view.commitment)
    return {
      text: view.thinker
        ? t("{name} is choosing a number", { name: view.thinker.name })
        : t("The house is choosing a number"),
      active: false,
    };
  return {
    text: t("Waiting for {names} to find the number", {
      names: awaitedNames(view.guessers.filter(({ done }) => !done)),
    }),
    active: false,
  };
}
