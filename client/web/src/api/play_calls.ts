// Carries a play session by ordinary calls, while there is no WebSocket.
import { batch } from "@preact/signals";
import { api } from "./client";
import { failureOf, isTemporary, type Failure } from "./failure";
import type { Carried, MoveRequest } from "./play_link";
import { backoffMs, sleep } from "./retry";

/** The server answers a poll within 5 s. */
const POLL_LIMIT_MS = 9000;

/**
 * A browser opens only six connections to a host, and a device that is passed round has a session for each
 * seat. So one session of a tab waits at the server, and the others ask whenever its wait has ended.
 */
const tab: { waiting?: Promise<unknown>; waitsEnded: number } = { waitsEnded: 0 };

export class PlayCalls {
  private readonly stop = new AbortController();
  private readonly rooms;
  private sending = false;

  /** `onReached` is called after each poll that the server has answered. */
  constructor(
    private readonly session: Carried,
    private readonly onReached: () => void,
  ) {
    this.rooms = api(session.token, 0).rooms;
    void this.follow();
    void this.sendMoves();
  }

  /** Sends the session's unanswered moves one at a time, so that they keep their order. */
  async sendMoves(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let failures = 0, move; !this.closed && (move = this.session.unanswered()[0]);) {
      try {
        await this.submit(move);
        failures = 0;
      } catch (error) {
        const failure = failureOf(error);
        if (this.closed) break;
        if (isTemporary(failure)) await sleep(backoffMs(failures++));
        else this.session.answered(move.requestId, failure);
      }
    }
    this.sending = false;
  }

  close(): void {
    this.stop.abort();
  }

  private get closed(): boolean {
    return this.stop.signal.aborted;
  }

  private async submit(move: MoveRequest): Promise<void> {
    const answer = await this.rooms.submitMove({ ...move, room: this.session.roomId });
    // As on a socket, the view shows a move by the time that it is answered.
    if (this.session.revision() < answer.revision) await this.poll(false).catch(() => undefined);
    this.session.answered(move.requestId, answer);
  }

  private async follow(): Promise<void> {
    // The count of the tab's waits at this session's last answer. Absent until the server has been reached.
    let waitsSeen: number | undefined;
    for (let failures = 0; !this.closed;) {
      try {
        const upToDate = waitsSeen === tab.waitsEnded;
        if (upToDate && !tab.waiting) {
          await this.waitForTab();
          waitsSeen = tab.waitsEnded;
        } else {
          if (upToDate) await tab.waiting;
          waitsSeen = tab.waitsEnded;
          await this.poll(false);
        }
        failures = 0;
        if (!this.closed) this.onReached();
      } catch (error) {
        waitsSeen = undefined;
        await this.recover(failureOf(error), failures++);
      }
    }
  }

  private async recover(failure: Failure, failures: number): Promise<void> {
    if (this.closed) return;
    if (!isTemporary(failure)) return this.session.ended(failure);
    this.session.lost();
    await sleep(backoffMs(failures));
  }

  private waitForTab(): Promise<void> {
    const poll = this.poll(true).finally(() => {
      tab.waiting = undefined;
      tab.waitsEnded++;
    });
    tab.waiting = poll.catch(() => undefined);
    return poll;
  }

  /** If `mayWait` is false, asks for the latest event again, so that the server answers at once. */
  private async poll(mayWait: boolean): Promise<void> {
    const revision = this.session.revision();
    const afterRevision = mayWait || revision === 0n ? revision : revision - 1n;
    const { update } = await this.rooms.pollRoom(
      { room: this.session.roomId, afterRevision },
      { signal: this.stop.signal, timeoutMs: POLL_LIMIT_MS },
    );
    if (this.closed) return;
    if (update) batch(() => this.session.updated(update));
    else this.session.ended();
  }
}
