// The number game, as the pages use it.
import { Game } from "../../generated/parlour/v1/room_pb";
import { lazyPart } from "../../ui/lazy_page";
import { t } from "../../ui/messages";
import type { GameUi } from "../game_ui";
import { audit } from "./audit";
import { NumberIcon } from "./icon";
import { PublicStage } from "./public_stage";
import { Reveal } from "./reveal";
import { Stage } from "./stage";
import { progress, rules, status, summary } from "./wording";

export const numberUi: GameUi = {
  name: "number",
  game: Game.NUMBER,
  title: t("games.number.number"),
  tagline: t("games.number.find_the_number_in"),
  tone: "teal",
  Icon: NumberIcon,
  summary,
  rules,
  Example: lazyPart(async () => (await import("./example")).Example),
  status,
  progress,
  Stage,
  PublicStage,
  Reveal,
  audit,
};
