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
  [CountdownDifficulty.EASY]: t("games.countdown.easy"),
  [CountdownDifficulty.MEDIUM]: t("games.countdown.medium"),
  [CountdownDifficulty.HARD]: t("games.countdown.hard"),
};

const FORMATS: Partial<Record<CountdownFormat, string>> = {
  [CountdownFormat.DECLARE]: t("games.countdown.declare_then_prove"),
  [CountdownFormat.EVERYONE]: t("games.countdown.everyone_finishes"),
};

export const HINT = t("games.countdown.a_hint_shows_a");

export function describeDistance(distance: number | bigint | undefined): string {
  return distance
    ? t("games.countdown.distance_away", { distance: formatNumber(distance) })
    : t("games.countdown.exact");
}

export function summary(config: RoomConfig): string[] {
  const { rules, format, large, difficulty, seconds, level, operators, leastTarget, mostTarget } =
    optionsOf(config);
  const signs = allowedOperators(operators).map(({ sign }) => sign);
  const ownPuzzles = config.hidden?.puzzles;
  const deal = [
    level
      ? t("games.countdown.level_level", { level })
      : rules === CountdownRules.TV
        ? t("games.countdown.tv_tiles")
        : t("games.countdown.cards"),
    signs.length < OPERATORS.length ? t("games.countdown.only_signs", { signs: signs.join(" ") }) : undefined,
    leastTarget ? t("games.countdown.targets_from_least", { least: leastTarget }) : undefined,
    mostTarget ? t("games.countdown.targets_to_most", { most: mostTarget }) : undefined,
    large === undefined ? undefined : t("games.countdown.large", { count: large }),
    DIFFICULTIES[difficulty],
  ];
  return [
    FORMATS[format] ?? t("games.countdown.race"),
    ...(ownPuzzles ? [t("games.countdown.puzzles_from_the_host", { count: ownPuzzles })] : deal),
    config.clocks !== false && seconds ? t("games.countdown.seconds_2", { seconds }) : undefined,
  ].filter((phrase) => phrase !== undefined);
}

export function rules(config: RoomConfig): string[] {
  const options = optionsOf(config);
  const near = options.level > 0 && options.level <= LAST_SMALL_LEVEL ? 1 : 5;
  const far = 2 * near;
  return [
    t("games.countdown.get_as_close_as"),
    options.rules === CountdownRules.TV
      ? t("games.countdown.use_each_tile_at")
      : t("games.countdown.use_each_tile_at_most"),
    describeAnswering(options.format),
    options.format === CountdownFormat.EVERYONE
      ? t("games.countdown.everyone_scores_10_for", { near, far })
      : t("games.countdown.only_the_closest_players", {
          near,
          far,
        }),
    ...(config.hints ? [HINT] : []),
  ];
}

function describeAnswering(format: CountdownFormat): string {
  if (format === CountdownFormat.DECLARE) return t("games.countdown.declare_one_final_number");
  return format === CountdownFormat.EVERYONE
    ? t("games.countdown.your_closest_answer_counts")
    : t("games.countdown.your_closest_answer_counts_and");
}

function progressOf(contestant: Contestant, room: Room): Progress {
  const { answered, declared, declaration, passed } = contestant;
  if (answered && optionsOf(room.config).format === CountdownFormat.EVERYONE) {
    return hasFinished(room, contestant)
      ? { text: t("games.countdown.done"), state: "done" }
      : { text: t("games.countdown.getting_closer"), state: "working" };
  }
  if (answered)
    return { text: passed ? t("games.countdown.done") : t("games.countdown.answered"), state: "done" };
  if (passed) return { text: t("games.countdown.passed"), state: "out" };
  const view = viewOf(room);
  if (view.picker) return { text: t("games.countdown.ready"), state: "idle" };
  if (view.declaring && declared) return { text: t("games.countdown.declared"), state: "done" };
  if (view.declaring || optionsOf(room.config).format !== CountdownFormat.DECLARE)
    return { text: t("games.countdown.thinking"), state: "working" };
  return declared
    ? {
        text:
          declaration === undefined
            ? t("games.countdown.proving_it")
            : t("games.countdown.proving_number", { number: declaration }),
        state: "working",
      }
    : { text: t("games.countdown.no_number"), state: "out" };
}

export function progress(room: Room, playerId: string): Progress | undefined {
  const view = viewOf(room);
  if (view.picker?.id === playerId) return { text: t("games.countdown.picking"), state: "working" };
  const contestant = entryOf(view.contestants, playerId);
  return contestant && progressOf(contestant, room);
}

export function status(room: Room, me?: string): Status {
  const view = viewOf(room);
  const task = me === undefined ? CountdownTask.UNSPECIFIED : view.task;
  if (task === CountdownTask.PICK) return { text: t("games.countdown.how_many_large_numbers"), active: true };
  if (task === CountdownTask.DECLARE || (view.declaring && !view.picker && me === undefined))
    return {
      text: t("games.countdown.get_close_to_target", { target: view.target }),
      active: me !== undefined,
    };
  if (task === CountdownTask.ANSWER) {
    return {
      text:
        view.declared === undefined
          ? t("games.countdown.make_target_2", { target: view.target })
          : t("games.countdown.show_how_you_make", { number: view.declared }),
      active: true,
    };
  }
  if (view.picker)
    return { text: t("games.countdown.name_is_picking_the", { name: view.picker.name }), active: false };
  const playing = view.contestants.filter(({ passed }) => !passed);
  if (view.declaring)
    return {
      text: t("games.countdown.waiting_for_names_to", {
        names: awaitedNames(playing.filter(({ declared }) => !declared)),
      }),
      active: false,
    };
  if (optionsOf(room.config).format === CountdownFormat.DECLARE) {
    return {
      text: t("games.countdown.waiting_for_names_to_show", {
        names: awaitedNames(playing.filter(({ declared, answered }) => declared && !answered)),
      }),
      active: false,
    };
  }
  return {
    text:
      me === undefined
        ? t("games.countdown.make_target_2", { target: view.target })
        : t("games.countdown.waiting_for_names_to_finish", {
            names: awaitedNames(playing.filter((each) => !hasFinished(room, each))),
          }),
    active: false,
  };
}
