// Countdown, as the pages use it.
import { CountdownFormat } from "../../generated/parlour/v1/countdown_pb";
import { Game } from "../../generated/parlour/v1/room_pb";
import { lazyPart } from "../../ui/lazy_page";
import { t } from "../../ui/messages";
import type { GameUi } from "../game_ui";
import { CountdownIcon } from "./icon";
import { PublicStage } from "./public_stage";
import { Reveal } from "./reveal";
import { optionsOf } from "./round";
import { Stage } from "./stage";
import { HINT, progress, rules, status, summary } from "./wording";

export const countdownUi: GameUi = {
  name: "countdown",
  game: Game.COUNTDOWN,
  title: t("games.countdown.countdown"),
  tagline: t("games.countdown.six_numbers_one_target"),
  tone: "blue",
  Icon: CountdownIcon,
  Example: lazyPart(async () => (await import("./example")).Example),
  hasSeatLevels: (config) => optionsOf(config).format === CountdownFormat.EVERYONE && !config.hidden?.puzzles,
  hint: HINT,
  summary,
  rules,
  status,
  progress,
  Stage,
  PublicStage,
  Reveal,
  audit: () => undefined,
};
