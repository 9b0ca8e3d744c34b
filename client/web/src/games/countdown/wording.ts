// Countdown in words.
import {
  CountdownDifficulty,
  CountdownFormat,
  CountdownRules,
  CountdownTask,
  type Contestant,
} from "../../generated/parlour/v1/countdown_pb";
import type { Room, RoomConfig } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { formatNumber } from "../../ui/words";
import type { Progress, Status } from "../game_ui";
import { awaitedNames, entryOf } from "../parts/players";
import { hasFinished, optionsOf, viewOf } from "./round";
import { allowedOperators, OPERATORS } from "./working";

const LAST_SMALL_LEVEL = 5;

const DIFFICULTIES: Partial<Record<CountdownDifficulty, string>> = {
  [CountdownDifficulty.EASY]: t("Easy"),
  [CountdownDifficulty.MEDIUM]: t("Medium"),
  [CountdownDifficulty.HARD]: t("Hard"),
};

const FORMATS: Partial<Record<CountdownFormat, string>> = {
  [CountdownFormat.DECLARE]: t("Declare, then prove"),
  [CountdownFormat.EVERYONE]: t("Everyone finishes"),
};

export const HINT = t("A hint shows a good first step, and costs 3 points.");

export function describeDistance(distance: number | bigint | undefined): string {
  return distance ? t("{distance} away", { distance: formatNumber(distance) }) : t("Exact");
}

export function summary(config: RoomConfig): string[] {
  const { rules, format, large, difficulty, seconds, level, operators, leastTarget, mostTarget } =
    optionsOf(config);
  const signs = allowedOperators(operators).map(({ sign }) => sign);
  const ownPuzzles = config.hidden?.puzzles;
  const deal = [
    level ? t("Level {level}", { level }) : rules === CountdownRules.TV ? t("TV tiles") : t("Cards"),
    signs.length < OPERATORS.length ? t("Only {signs}", { signs: signs.join(" ") }) : undefined,
    leastTarget ? t("Targets from {least}", { least: leastTarget }) : undefined,
    mostTarget ? t("Targets to {most}", { most: mostTarget }) : undefined,
    large === undefined ? undefined : t("{count, plural, one {# large} other {# large}}", { count: large }),
    DIFFICULTIES[difficulty],
  ];
  return [
    FORMATS[format] ?? t("Race"),
    ...(ownPuzzles
      ? [t("{count, plural, one {# puzzle} other {# puzzles}} from the host", { count: ownPuzzles })]
      : deal),
    config.clocks !== false && seconds
      ? t("{seconds, plural, one {# second} other {# seconds}}", { seconds })
      : undefined,
  ].filter((phrase) => phrase !== undefined);
}

export function rules(config: RoomConfig): string[] {
  const options = optionsOf(config);
  const near = options.level > 0 && options.level <= LAST_SMALL_LEVEL ? 1 : 5;
  const far = 2 * near;
  return [
    t("Get as close as you can to the target. Tap a tile, an operator and another tile to make a new tile."),
    options.rules === CountdownRules.TV
      ? t("Use each tile at most once. Divisions must be exact, and every step must be positive.")
      : t("Use each tile at most once. Divisions must be exact."),
    describeAnswering(options.format),
    options.format === CountdownFormat.EVERYONE
      ? t("Everyone scores: 10 for the target, 7 within {near}, and 5 within {far}.", { near, far })
      : t("Only the closest players score: 10 for the target, 7 within {near}, and 5 within {far}.", {
          near,
          far,
        }),
    ...(config.hints ? [HINT] : []),
  ];
}

function describeAnswering(format: CountdownFormat): string {
  if (format === CountdownFormat.DECLARE)
    return t("Declare one final number, and then show working that makes it.");
  return format === CountdownFormat.EVERYONE
    ? t("Your closest answer counts. You finish when you make the target, or say that you are done.")
    : t("Your closest answer counts, and the first exact one ends the round.");
}

function progressOf(contestant: Contestant, room: Room): Progress {
  const { answered, declared, declaration, passed } = contestant;
  if (answered && optionsOf(room.config).format === CountdownFormat.EVERYONE) {
    return hasFinished(room, contestant)
      ? { text: t("Done"), state: "done" }
      : { text: t("Getting closer"), state: "working" };
  }
  if (answered) return { text: passed ? t("Done") : t("Answered"), state: "done" };
  if (passed) return { text: t("Passed"), state: "out" };
  const view = viewOf(room);
  if (view.picker) return { text: t("Ready"), state: "idle" };
  if (view.declaring && declared) return { text: t("Declared"), state: "done" };
  if (view.declaring || optionsOf(room.config).format !== CountdownFormat.DECLARE)
    return { text: t("Thinking"), state: "working" };
  return declared
    ? {
        text: declaration === undefined ? t("Proving it") : t("Proving {number}", { number: declaration }),
        state: "working",
      }
    : { text: t("No number"), state: "out" };
}

export function progress(room: Room, playerId: string): Progress | undefined {
  const view = viewOf(room);
  if (view.picker?.id === playerId) return { text: t("Picking"), state: "working" };
  const contestant = entryOf(view.contestants, playerId);
  return contestant && progressOf(contestant, room);
}

export function status(room: Room, me?: string): Status {
  const view = viewOf(room);
  const task = me === undefined ? CountdownTask.UNSPECIFIED : view.task;
  if (task === CountdownTask.PICK) return { text: t("How many large numbers?"), active: true };
  if (task === CountdownTask.DECLARE || (view.declaring && !view.picker && me === undefined))
    return {
      text: t("Get close to {target}, then declare", { target: view.target }),
      active: me !== undefined,
    };
  if (task === CountdownTask.ANSWER) {
    return {
      text:
        view.declared === undefined
          ? t("Make {target}", { target: view.target })
          : t("Show how you make {number}", { number: view.declared }),
      active: true,
    };
  }
  if (view.picker)
    return { text: t("{name} is picking the numbers", { name: view.picker.name }), active: false };
  const playing = view.contestants.filter(({ passed }) => !passed);
  if (view.declaring)
    return {
      text: t("Waiting for {names} to declare", {
        names: awaitedNames(playing.filter(({ declared }) => !declared)),
      }),
      active: false,
    };
  if (optionsOf(room.config).format === CountdownFormat.DECLARE) {
    return {
      text: t("Waiting for {names} to show working", {
        names: awaitedNames(playing.filter(({ declared, answered }) => declared && !answered)),
      }),
      active: false,
    };
  }
  return {
    text:
      me === undefined
        ? t("Make {target}", { target: view.target })
        : t("Waiting for {names} to finish", {
            names: awaitedNames(playing.filter((each) => !hasFinished(room, each))),
          }),
    active: false,
  };
}
