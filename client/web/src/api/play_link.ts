// What the two ways to carry a play session have in common.
import type { MessageInitShape } from "@bufbuild/protobuf";
import type {
  SubmitMoveRequestSchema,
  SubmitMoveResponse,
  WatchRoomResponse,
} from "../generated/parlour/v1/room_service_pb";
import type { Failure } from "./failure";

export type MoveRequest = MessageInitShape<typeof SubmitMoveRequestSchema> & { requestId: string };

/** The session that a link carries. Two links may overlap, so it can be told the same thing twice. */
export interface Carried {
  roomId: string;
  token: string;
  /** A hidden page disconnects, so that a room which pauses for its player does so at once. */
  onlyWhileVisible: boolean;
  /** The session has had every event up to this revision. */
  revision(): bigint;
  /** The moves that have no answer yet, oldest first. */
  unanswered(): MoveRequest[];
  updated(update: WatchRoomResponse): void;
  answered(requestId: string, answer: SubmitMoveResponse | Failure): void;
  /** The connection starts afresh, so the next update may hold events that the viewer was not there for. */
  interrupted(): void;
  /** The server is out of reach, and will be tried again. */
  lost(): void;
  /** The server ended the session, or refused it for good. */
  ended(failure?: Failure): void;
}
