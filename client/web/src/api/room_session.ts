// One viewer's live state of a room, and their moves in it.
import { signal, type Signal } from "@preact/signals";
import type { Event } from "../generated/parlour/v1/event_pb";
import { RoomKind, type Room } from "../generated/parlour/v1/room_pb";
import type { SubmitMoveResponse, WatchRoomResponse } from "../generated/parlour/v1/room_service_pb";
import { t } from "../ui/messages";
import { api } from "./client";
import { nextDeadline, type Deadline } from "./deadline";
import { Failure, failureOf } from "./failure";
import { withNamesOf, withoutRemovedWinners } from "./history";
import { PlayConnection } from "./play_connection";
import type { MoveRequest } from "./play_link";
import { newRequestId } from "./retry";
import { isTraining } from "./room_facts";
import { tabStorage } from "../ui/storage";

/** The `move` of a SubmitMoveRequest: `{ case: GAME, value: { action: ... } }`. */
export type Move = NonNullable<MoveRequest["move"]>;
export type Connection = "connecting" | "live" | "reconnecting" | "ended";

interface PendingMove {
  request: MoveRequest;
  resolve: (response: SubmitMoveResponse) => void;
  reject: (failure: Failure) => void;
}

/** The events that happened while the viewer was not connected. */
export interface Gap {
  after: bigint;
  upTo: bigint;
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
  /** The latest gap in which something happened, until the viewer moves or the room reaches another phase. */
  readonly gap = signal<Gap | undefined>(undefined);

  private revision: bigint;
  /** The revision of the last view that this tab was sent, if it has been in the room before. */
  private shownRevision?: bigint;
  private interrupted = true;
  /** Every event comes with the names and chat that stood at this revision, or at a later one. */
  private namesRevision: bigint;
  private readonly pending = new Map<string, PendingMove>();
  private readonly link: PlayConnection;

  /** `room` is a view from any call, such as JoinRoom or GetRoom. */
  constructor(
    room: Room,
    private readonly token: string,
  ) {
    this.room = signal(room);
    this.revision = room.revision > MAX_EVENTS ? room.revision - BigInt(MAX_EVENTS) : 0n;
    this.namesRevision = room.revision;
    const [shownRoom, shown = "0"] = tabStorage.read<string[]>("shown") ?? [];
    if (shownRoom === room.id) this.shownRevision = BigInt(shown);
    this.link = new PlayConnection({
      roomId: room.id,
      token,
      onlyWhileVisible: isTraining(room) || room.kind === RoomKind.ASSIGNMENT,
      revision: () => this.revision,
      unanswered: () => [...this.pending.values()].map(({ request }) => request),
      updated: (update) => this.apply(update),
      answered: (requestId, answer) => this.settle(requestId, answer),
      interrupted: () => (this.interrupted = true),
      lost: () => {
        this.interrupted = true;
        this.connection.value = "reconnecting";
      },
      ended: (failure) => this.end(failure),
    });
  }

  /** Makes a move on the view that the player saw, however many connections that takes. Rejects with a Failure. */
  move(move: Move, seen: Room): Promise<SubmitMoveResponse> {
    return new Promise((resolve, reject) => {
      if (this.connection.value === "ended") throw new Failure("NOT_SEATED", t("api.you_are_no_longer"));
      const { round, revision: seenRevision } = seen;
      const request = { requestId: newRequestId(), round, seenRevision, refuseRepeat: true, move };
      this.pending.set(request.requestId, { request, resolve, reject });
      this.gap.value = undefined;
      this.link.send(request);
    });
  }

  close(failure?: Failure): void {
    if (this.connection.value === "ended") return;
    this.link.close();
    this.failure.value = failure;
    this.connection.value = "ended";
    void this.settleByCalls();
  }

  /** A move may have been what closed the room. The server still gives its answer to a call. */
  private async settleByCalls(): Promise<void> {
    for (const { request } of this.pending.values()) {
      const call = api(this.token).rooms.submitMove({ ...request, room: this.room.value.id });
      this.settle(request.requestId, await call.catch(failureOf));
    }
  }

  private apply(update: WatchRoomResponse): void {
    const { revision, room } = update;
    if (revision < this.revision) return;
    const events = update.events.filter((event) => event.revision > this.revision);
    this.revision = revision;
    this.connection.value = "live";
    if (events.length > 0) this.append(events);
    if (!room) return;
    if (room.round !== this.room.value.round || room.phase !== this.room.value.phase)
      this.gap.value = undefined;
    this.room.value = withoutRemovedWinners(room, this.events.value);
    this.deadline.value = nextDeadline(this.deadline.value, room, Date.now());
    this.noteShown(room);
  }

  private noteShown({ id, revision }: Room): void {
    const after = this.shownRevision ?? revision;
    if (this.interrupted && after < revision) this.gap.value = { after, upTo: revision };
    this.interrupted = false;
    this.shownRevision = revision;
    tabStorage.write("shown", [id, String(revision)]);
  }

  private append(events: Event[]): void {
    const changes = events.filter(({ revision }) => revision > this.namesRevision);
    this.events.value = withNamesOf(changes, [...this.events.value, ...events].slice(-MAX_EVENTS));
  }

  private settle(requestId: string, answer: SubmitMoveResponse | Failure): void {
    const move = this.pending.get(requestId);
    this.pending.delete(requestId);
    if (answer instanceof Failure) move?.reject(answer);
    else move?.resolve(answer);
  }

  private end(failure?: Failure): void {
    if (failure?.reason !== "BAD_REQUEST" || this.revision === 0n) return this.close(failure);
    // The server was restored from a backup, so its history is shorter than ours.
    this.revision = this.namesRevision = 0n;
    this.events.value = [];
    this.link.restart();
  }
}
