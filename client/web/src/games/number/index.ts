import { Game } from "../../generated/parlour/v1/room_pb";
import type { GameUi } from "../game_ui";

export const numberUi: GameUi = {
  name: "number",
  game: Game.NUMBER,
  title: "Number",
  tagline: "",
  tone: "teal",
  Icon: () => null,
  presets: [{ title: "Classic", description: "", config: { game: { case: "number", value: {} } } }],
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
