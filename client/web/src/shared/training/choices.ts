// What the player chose to train at. It is saved, for the next set and the next visit.
import { clone, create } from "@bufbuild/protobuf";
import type { Login } from "../../api/logins";
import { browserStorage } from "../../ui/storage";
import { training } from "../../api/training";
import { SOLO_GAMES } from "../../games/catalogue";
import { SETTINGS } from "../../games/catalogue_settings";
import type { GameName, GameUi, SoloOption, SoloValue } from "../../games/game_ui";
import { RoomConfigSchema } from "../../generated/parlour/v1/room_pb";
import { writeOption } from "../options/option_rules";
import { joinArranged } from "../rooms/join_arranged";

export interface Choices {
  game: GameName;
  clocks: boolean;
  /** By path, such as "GAME.field". */
  values: Record<string, SoloValue>;
}

export function savedChoices(): Choices {
  return browserStorage.read<Choices>("training") ?? { game: SOLO_GAMES[0].name, clocks: false, values: {} };
}

export function chosenGame(choices: Choices): GameUi {
  return SOLO_GAMES.find(({ name }) => name === choices.game) ?? SOLO_GAMES[0];
}

/** The options that are on offer for the chosen game, each with its path and its present value. */
export function chosenOptions(choices: Choices): (SoloOption & { path: string; value: SoloValue })[] {
  const { name } = chosenGame(choices);
  const { solo } = SETTINGS[name];
  const above: Record<string, SoloValue> = {};
  return (solo?.options ?? []).flatMap((option) => {
    if (option.when && !option.when(above, choices.clocks)) return [];
    const path = `${name}.${option.field}`;
    const chosen = option.choices.find(({ value }) => value === choices.values[path]) ?? option.choices[0];
    above[option.field] = chosen?.value;
    return { ...option, path, value: chosen?.value };
  });
}

export async function startTraining(login: Login, choices: Choices, { replace = false } = {}): Promise<void> {
  browserStorage.write("training", choices);
  const config = clone(
    RoomConfigSchema,
    create(RoomConfigSchema, SETTINGS[chosenGame(choices).name].solo?.config),
  );
  config.clocks = choices.clocks;
  for (const { path, value } of chosenOptions(choices)) writeOption(config, path, value);
  const { room } = await training(login.token).startTraining({ config });
  await joinArranged(room, login, { replace });
}
