// Reads Countdown's parts of a room.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import type { Move } from "../../api/room_session";
import {
  CountdownConfigSchema,
  CountdownViewSchema,
  type Contestant,
  type CountdownConfig,
  type CountdownMoveSchema,
  type CountdownView,
} from "../../generated/parlour/v1/countdown_pb";
import type { Room, RoomConfig } from "../../generated/parlour/v1/room_pb";
import { entryOf } from "../parts/players";

export function optionsOf(config: RoomConfig | undefined): CountdownConfig {
  return config?.game.case === "countdown" ? config.game.value : create(CountdownConfigSchema);
}

export function viewOf(room: Room): CountdownView {
  return room.game.case === "countdown" ? room.game.value : create(CountdownViewSchema);
}

export function countdownMove(
  action: MessageInitShape<typeof CountdownMoveSchema>["action"],
  mayContinue = false,
): Move {
  return { case: "countdown", value: { action, mayContinue } };
}

export function solverPath({ tiles, target }: { tiles: readonly number[]; target: number }): string {
  return `/solver?tiles=${tiles.join("+")}&target=${target}`;
}

/** They have nothing more to do for now, as they have passed or made the target. */
export function hasFinished(room: Room, { player }: Contestant): boolean {
  return !entryOf(room.seats, player?.id)?.awaited;
}
