// The WebSocket of a play session. It connects again by itself until it is closed or refused.
import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import {
  PlayRequestSchema,
  PlayResponseSchema,
  type PlayResponse,
} from "../generated/parlour/v1/room_service_pb";
import { backoffMs } from "./retry";

export interface PlaySocketListener {
  /** A new connection is ready for its first message. */
  opened(): void;
  received(response: PlayResponse): void;
  /** The connection broke, and another will be tried. */
  lost(): void;
  /** The server ended the session in the ordinary way. */
  finished(): void;
}

/** The server sends a heartbeat after 15 s of quiet. */
const SILENCE_LIMIT_MS = 20_000;
const ANSWER_LIMIT_MS = 6000;
const NORMAL_CLOSURE = 1000;

export class PlaySocket {
  private socket?: WebSocket;
  private timer?: number;
  private failures = 0;
  private awaitingAnswer = false;
  private readonly subscriptions = new AbortController();

  constructor(private readonly listener: PlaySocketListener) {
    // A phone may drop a sleeping tab's socket without a close event, so a waking page starts afresh.
    const options = { signal: this.subscriptions.signal };
    document.addEventListener("visibilitychange", () => document.hidden || this.connect(), options);
    addEventListener("pageshow", (event) => event.persisted && this.connect(), options);
    addEventListener("online", () => this.connect(), options);
    // A server on this machine stays in reach without a network, so the page tries again at once.
    addEventListener("offline", () => this.retry(), options);
    this.connect();
  }

  /** Does nothing without a connection. The listener sends again when one has opened. */
  send(request: MessageInitShape<typeof PlayRequestSchema>): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(toBinary(PlayRequestSchema, create(PlayRequestSchema, request)));
    if (!this.awaitingAnswer) this.expectAnswer();
  }

  /** Drops the connection, and makes another after a wait. */
  retry(): void {
    this.disconnect();
    this.schedule(() => this.connect(), backoffMs(this.failures++));
    this.listener.lost();
  }

  close(): void {
    this.subscriptions.abort();
    this.disconnect();
  }

  private connect(): void {
    this.disconnect();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/play`, "parlour.v1.proto");
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened();
    socket.onmessage = (event: MessageEvent<ArrayBuffer>) => this.receive(event.data);
    socket.onclose = ({ code }) => (code === NORMAL_CLOSURE ? this.listener.finished() : this.retry());
    this.socket = socket;
    this.expectAnswer();
  }

  private receive(data: ArrayBuffer): void {
    const response = fromBinary(PlayResponseSchema, new Uint8Array(data));
    if (!response.failure) this.failures = 0;
    this.awaitingAnswer = false;
    this.schedule(() => this.retry(), SILENCE_LIMIT_MS);
    this.listener.received(response);
  }

  private expectAnswer(): void {
    this.awaitingAnswer = true;
    this.schedule(() => this.retry(), ANSWER_LIMIT_MS);
  }

  private schedule(action: () => void, ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }
}
