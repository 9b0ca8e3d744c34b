// One viewer's live state of a room, and their moves in it.
import type { MessageInitShape } from "@bufbuild/protobuf";
import { batch, signal, type Signal } from "@preact/signals";
import type { Event } from "../generated/parlour/v1/event_pb";
import type { Room } from "../generated/parlour/v1/room_pb";
import type {
  MoveResult,
  PlayResponse,
  SubmitMoveRequestSchema,
  SubmitMoveResponse,
  WatchRoomResponse,
} from "../generated/parlour/v1/room_service_pb";
import { api } from "./client";
import { nextDeadline, type Deadline } from "./deadline";
import { Failure, isTemporary } from "./failure";
import { withoutRemovedWinners } from "./history";
import { PlaySocket } from "./play_socket";
import { newRequestId } from "./retry";

type MoveRequest = MessageInitShape<typeof SubmitMoveRequestSchema>;
/** The `move` of a SubmitMoveRequest: `{ case: GAME, value: { action: ... } }`. */
export type Move = NonNullable<MoveRequest["move"]>;
export type Connection = "connecting" | "live" | "reconnecting" | "ended";

interface PendingMove {
  request: MoveRequest;
  resolve: (response: SubmitMoveResponse) => void;
  reject: (failure: Failure) => void;
}

const MAX_EVENTS = 20_000;

export class RoomSession {
  readonly room: Signal<Room>;
  /** The room's history, oldest first, up to the latest 20,000 events. */
  readonly events = signal<readonly Event[]>([]);
  readonly connection = signal<Connection>("connecting");
  readonly deadline = signal<Deadline | undefined>(undefined);
  /** Why the session ended. Absent if the viewer left or the room closed. */
  readonly failure = signal<Failure | undefined>(undefined);

  private revision: bigint;
  /** The held events have the names and chat that stood at this revision. */
  private namesRevision: bigint;
  /** The revision of the latest event that removed or renamed somebody. */
  private renamingRevision = 0n;
  private rereading = false;
  private readonly pending = new Map<string, PendingMove>();
  private readonly socket: PlaySocket;

  /** `room` is a view from any call, such as JoinRoom or GetRoom. */
  constructor(
    room: Room,
    private readonly token: string,
  ) {
    this.room = signal(room);
    this.revision = room.revision > MAX_EVENTS ? room.revision - BigInt(MAX_EVENTS) : 0n;
    this.namesRevision = room.revision;
    this.socket = new PlaySocket({
      opened: () => this.open(),
      received: (response) => batch(() => this.receive(response)),
      lost: () => (this.connection.value = "reconnecting"),
      finished: () => this.close(),
    });
  }

  /** Makes a move in the current round, however many connections that takes. Rejects with a Failure. */
  readonly move = (move: Move): Promise<SubmitMoveResponse> =>
    new Promise((resolve, reject) => {
      if (this.connection.value === "ended") throw notInRoom();
      const request = { requestId: newRequestId(), round: this.room.value.round, refuseRepeat: true, move };
      this.pending.set(request.requestId, { request, resolve, reject });
      this.socket.send({ kind: { case: "move", value: request } });
    });

  close(failure?: Failure): void {
    this.socket.close();
    this.failure.value = failure;
    this.connection.value = "ended";
    for (const move of this.pending.values()) move.reject(failure ?? notInRoom());
    this.pending.clear();
  }

  private open(): void {
    const value = { room: this.room.value.id, afterRevision: this.revision };
    this.socket.send({ kind: { case: "open", value }, token: this.token });
    for (const { request } of this.pending.values()) {
      this.socket.send({ kind: { case: "move", value: request } });
    }
  }

  private receive({ update, results, failure }: PlayResponse): void {
    if (update) this.apply(update);
    for (const result of results) this.settle(result);
    if (failure) this.fail(new Failure(failure.reason, failure.message));
  }

  private apply({ revision, events, room }: WatchRoomResponse): void {
    this.revision = revision;
    this.connection.value = "live";
    if (events.length > 0) this.events.value = [...this.events.value, ...events].slice(-MAX_EVENTS);
    for (const event of events) {
      if (event.kind.case === "removed" || event.kind.case === "renamed")
        this.renamingRevision = event.revision;
    }
    void this.keepNamesCurrent();
    if (!room) return;
    this.room.value = withoutRemovedWinners(room, this.events.value);
    this.deadline.value = nextDeadline(this.deadline.value, room, Date.now());
  }

  /** Once somebody is removed or renamed, the server's history no longer has their old name or chat. */
  private async keepNamesCurrent(): Promise<void> {
    if (this.rereading) return;
    this.rereading = true;
    try {
      while (this.namesRevision < this.renamingRevision) await this.rereadEvents();
    } catch {
      // The next update or heartbeat tries again.
    }
    this.rereading = false;
  }

  /** Reads beside the stream and swaps the events in one step, so that play is not disturbed. */
  private async rereadEvents(): Promise<void> {
    const revision = this.renamingRevision;
    const afterRevision = (this.events.value[0]?.revision ?? 1n) - 1n;
    const fresh = new Map<bigint, Event>();
    let pageToken = "";
    do {
      const page = await api(this.token).rooms.listEvents({
        room: this.room.value.id,
        afterRevision,
        pageToken,
      });
      for (const event of page.events) fresh.set(event.revision, event);
      pageToken = page.nextPageToken;
    } while (pageToken);
    this.events.value = this.events.value.map((event) => fresh.get(event.revision) ?? event);
    this.namesRevision = revision;
  }

  private settle({ requestId, outcome }: MoveResult): void {
    const move = this.pending.get(requestId);
    this.pending.delete(requestId);
    if (outcome.case === "move") move?.resolve(outcome.value);
    else if (outcome.case === "refusal")
      move?.reject(new Failure(outcome.value.reason, outcome.value.message));
  }

  private fail(failure: Failure): void {
    if (isTemporary(failure)) return this.socket.retry();
    if (failure.reason !== "BAD_REQUEST" || this.revision === 0n) return this.close(failure);
    // The server was restored from a backup, so its history is shorter than ours.
    this.revision = this.namesRevision = this.renamingRevision = 0n;
    this.events.value = [];
    this.socket.retry();
  }
}

function notInRoom(): Failure {
  return new Failure("NOT_SEATED", "You are no longer in this room.");
}
