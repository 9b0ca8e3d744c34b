// Reads the number game's parts of a room.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import type { Move } from "../../api/room_session";
import {
  NumberConfigSchema,
  NumberMode,
  NumberViewSchema,
  type NumberConfig,
  type NumberMoveSchema,
  type NumberView,
} from "../../generated/parlour/v1/number_pb";
import type { Room, RoomConfig } from "../../generated/parlour/v1/room_pb";

export function optionsOf(config: RoomConfig | undefined): NumberConfig {
  return config?.game.case === "number" ? config.game.value : create(NumberConfigSchema);
}

export function usesLists(config: RoomConfig | undefined): boolean {
  return optionsOf(config).mode !== NumberMode.HIGHER_LOWER;
}

export function viewOf(room: Room): NumberView {
  return room.game.case === "number" ? room.game.value : create(NumberViewSchema);
}

export function numberMove(action: MessageInitShape<typeof NumberMoveSchema>["action"]): Move {
  return { case: "number", value: { action, mayUndo: action?.case === "inList" } };
}
