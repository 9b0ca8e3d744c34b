import { Game } from "../../generated/parlour/v1/room_pb";
import type { GameUi } from "../game_ui";

export const countdownUi: GameUi = {
  name: "countdown",
  game: Game.COUNTDOWN,
  title: "Countdown",
  tagline: "",
  tone: "blue",
  Icon: () => null,
  presets: [{ title: "Classic", description: "", config: { game: { case: "countdown", value: {} } } }],
  options: [],
  summary: () => [],
  rules: () => [],
  status: () => ({ text: "", active: false }),
  progress: () => undefined,
  Stage: () => null,
  PublicStage: () => null,
  Reveal: () => null,
  audit: () => undefined,
};
