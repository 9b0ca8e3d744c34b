// Reads the lock game's parts of a room.
import { create, type MessageInitShape } from "@bufbuild/protobuf";
import type { Move } from "../../api/room_session";
import {
  LockConfigSchema,
  LockViewSchema,
  type LockConfig,
  type LockMoveSchema,
  type LockView,
} from "../../generated/parlour/v1/lock_pb";
import type { Room, RoomConfig } from "../../generated/parlour/v1/room_pb";

export function optionsOf(config: RoomConfig | undefined): LockConfig {
  return config?.game.case === "lock" ? config.game.value : create(LockConfigSchema);
}

export function viewOf(room: Room): LockView {
  return room.game.case === "lock" ? room.game.value : create(LockViewSchema);
}

export function lockMove(action: MessageInitShape<typeof LockMoveSchema>["action"], lock?: number): Move {
  return { case: "lock", value: { action, lock } };
}
