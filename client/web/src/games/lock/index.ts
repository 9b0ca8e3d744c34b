// The lock game, as the pages use it.
import { Game } from "../../generated/parlour/v1/room_pb";
import { lazyPart } from "../../ui/lazy_page";
import { t } from "../../ui/messages";
import type { GameUi } from "../game_ui";
import { audit } from "./audit";
import { LockIcon } from "./icon";
import { PublicStage } from "./public_stage";
import { Reveal } from "./reveal";
import { Stage } from "./stage";
import { HINT, progress, rules, status, summary } from "./wording";

export const lockUi: GameUi = {
  name: "lock",
  game: Game.LOCK,
  title: t("games.lock.lock"),
  tagline: t("games.lock.crack_the_secret_combination"),
  tone: "amber",
  Icon: LockIcon,
  hint: HINT,
  limitsAttempts: true,
  alerts: t("games.lock.get_a_message_when"),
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
