// Reads Countdown's parts of a room.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import type { Move } from "../../api/room_session";
import {
  CountdownConfigSchema,
  CountdownViewSchema,
  type CountdownConfig,
  type CountdownMoveSchema,
  type CountdownView,
} from "../../generated/parlour/v1/countdown_pb";
import type { Room, RoomConfig } from "../../generated/parlour/v1/room_pb";

export function optionsOf(config: RoomConfig | undefined): CountdownConfig {
  return config?.game.case === "countdown" ? config.game.value : create(CountdownConfigSchema);
}

export function viewOf(room: Room): CountdownView {
  return room.game.case === "countdown" ? room.game.value : create(CountdownViewSchema);
}

export function countdownMove(action: MessageInitShape<typeof CountdownMoveSchema>["action"]): Move {
  return { case: "countdown", value: { action } };
}
