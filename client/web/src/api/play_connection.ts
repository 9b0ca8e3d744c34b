// Keeps a play session connected: by a WebSocket where one works, and otherwise by calls.
import { PlayCalls } from "./play_calls";
import type { Carried, MoveRequest } from "./play_link";
import { PlaySocket } from "./play_socket";

/** How long a new socket has to itself before calls start beside it. */
const HEAD_START_MS = 1500;
const MAX_SOCKET_WAIT_MS = 60_000;

export class PlayConnection {
  private socket?: PlaySocket;
  private calls?: PlayCalls;
  private headStart?: number;
  private socketFailures = 0;
  private nextSocketAt = 0;
  private readonly subscriptions = new AbortController();

  constructor(private readonly session: Carried) {
    // A phone may drop a sleeping tab's socket without a close event, so a waking page starts afresh.
    const options = { signal: this.subscriptions.signal };
    document.addEventListener("visibilitychange", () => this.followVisibility(), options);
    addEventListener("pageshow", (event) => event.persisted && this.restart(), options);
    // A browser may keep a page for its Back button, and its player must not count as present meanwhile.
    addEventListener("pagehide", () => this.disconnect(), options);
    // A server on this machine stays in reach without a network, so either change is only a reason to try.
    for (const change of ["online", "offline"])
      addEventListener(change, () => this.startWithCalls(), options);
    this.restart();
  }

  /** The move must be among the session's unanswered ones, which every new link sends again. */
  send(move: MoveRequest): void {
    if (this.socket?.live) this.socket.send(move);
    else void this.calls?.sendMoves();
  }

  restart(): void {
    this.disconnect();
    this.session.interrupted();
    this.openSocket();
    this.headStart = setTimeout(() => this.startCalls(), HEAD_START_MS);
  }

  close(): void {
    this.subscriptions.abort();
    this.disconnect();
  }

  private followVisibility(): void {
    if (!document.hidden) this.restart();
    else if (this.session.onlyWhileVisible) this.disconnect();
  }

  private startWithCalls(): void {
    this.disconnect();
    this.session.lost();
    this.startCalls();
  }

  private openSocket(): void {
    try {
      this.socket = new PlaySocket(this.session, {
        live: () => this.useSocket(),
        broken: () => this.giveUpSocket(),
      });
    } catch {
      // Some browsers and filters throw as soon as a WebSocket is constructed.
      this.giveUpSocket();
    }
  }

  private useSocket(): void {
    this.socketFailures = 0;
    this.stopCalls();
    for (const move of this.session.unanswered()) this.socket?.send(move);
  }

  private giveUpSocket(): void {
    if (this.socket?.live) this.session.lost();
    this.closeSocket();
    this.nextSocketAt = Date.now() + Math.min(MAX_SOCKET_WAIT_MS, 500 * 2 ** this.socketFailures++);
    this.startCalls();
  }

  /** Firefox delays a socket for longer after each failure, so one is tried only once a call has worked. */
  private startCalls(): void {
    this.calls ??= new PlayCalls(this.session, () => {
      if (!this.socket && Date.now() >= this.nextSocketAt) this.openSocket();
    });
  }

  private stopCalls(): void {
    clearTimeout(this.headStart);
    this.calls?.close();
    this.calls = undefined;
  }

  private closeSocket(): void {
    this.socket?.close();
    this.socket = undefined;
  }

  private disconnect(): void {
    this.closeSocket();
    this.stopCalls();
  }
}
