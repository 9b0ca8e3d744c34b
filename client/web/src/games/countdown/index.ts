// Countdown, as the pages use it.
import { Game } from "../../generated/parlour/v1/room_pb";
import { lazyPart } from "../../ui/lazy_page";
import type { GameUi } from "../game_ui";
import { CountdownIcon } from "./icon";
import { PublicStage } from "./public_stage";
import { Reveal } from "./reveal";
import { levels, options, presets, solo } from "./settings";
import { Stage } from "./stage";
import { HINT, progress, rules, status, summary } from "./wording";

export const countdownUi: GameUi = {
  name: "countdown",
  game: Game.COUNTDOWN,
  title: "Countdown",
  tagline: "Six numbers, one target, and the clock.",
  tone: "blue",
  Icon: CountdownIcon,
  presets,
  options,
  ExtraOptions: lazyPart(async () => (await import("./own_puzzles")).OwnPuzzles),
  Example: lazyPart(async () => (await import("./example")).Example),
  levels,
  solo,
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
