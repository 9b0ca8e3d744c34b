// One WebSocket that carries a play session, until it breaks or is closed.
import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { batch } from "@preact/signals";
import {
  PlayRequestSchema,
  PlayResponseSchema,
  type PlayResponse,
} from "../generated/parlour/v1/room_service_pb";
import { isTemporary, refused } from "./failure";
import type { Carried, MoveRequest } from "./play_link";
import { withTranslatedStandIns } from "./player_names";

/** The server sends a heartbeat after 15 s of quiet. */
const SILENCE_LIMIT_MS = 20_000;
const ANSWER_LIMIT_MS = 6000;
const NORMAL_CLOSURE = 1000;

export class PlaySocket {
  /** The server has sent an update on it. A filter may let a socket open, and then pass nothing. */
  live = false;
  private readonly socket = new WebSocket(
    `${location.origin.replace(/^http/, "ws")}/play`,
    "parlour.v1.proto",
  );
  private timer?: number;
  private awaitingAnswer = false;

  constructor(
    private readonly session: Carried,
    private readonly listener: { live(): void; broken(): void },
  ) {
    this.socket.binaryType = "arraybuffer";
    this.socket.onopen = () => {
      const value = { room: session.roomId, afterRevision: session.revision() };
      this.write({ kind: { case: "open", value }, token: session.token });
    };
    this.socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) =>
      batch(() => this.receive(withTranslatedStandIns(fromBinary(PlayResponseSchema, new Uint8Array(data)))));
    this.socket.onclose = ({ code }) =>
      code === NORMAL_CLOSURE && this.live ? session.ended() : listener.broken();
    this.expectMessage(true);
  }

  send(move: MoveRequest): void {
    this.write({ kind: { case: "move", value: move } });
  }

  close(): void {
    clearTimeout(this.timer);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private write(request: MessageInitShape<typeof PlayRequestSchema>): void {
    this.socket.send(toBinary(PlayRequestSchema, create(PlayRequestSchema, request)));
    if (!this.awaitingAnswer) this.expectMessage(true);
  }

  private receive({ update, results, failure }: PlayResponse): void {
    this.expectMessage(false);
    if (update) this.session.updated(update);
    for (const { requestId, outcome } of results) {
      if (outcome.case === "move") this.session.answered(requestId, outcome.value);
      else if (outcome.case === "refusal") this.session.answered(requestId, refused(outcome.value));
    }
    if (failure) {
      if (isTemporary(failure)) this.listener.broken();
      else this.session.ended(refused(failure));
    } else if (!this.live) {
      this.live = true;
      this.listener.live();
    }
  }

  private expectMessage(isAnswer: boolean): void {
    this.awaitingAnswer = isAnswer;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.listener.broken(), isAnswer ? ANSWER_LIMIT_MS : SILENCE_LIMIT_MS);
  }
}
