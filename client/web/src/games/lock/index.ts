import { Game } from "../../generated/parlour/v1/room_pb";
import type { GameUi } from "../game_ui";

export const lockUi: GameUi = {
  name: "lock",
  game: Game.LOCK,
  title: "Lock",
  tagline: "",
  tone: "amber",
  Icon: () => null,
  presets: [{ title: "Classic", description: "", config: { game: { case: "lock", value: {} } } }],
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
