// The connection to a Parlour server: a token, calls that retry, and a stream that resumes.

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import * as grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import type { WatchRoomResponse__Output as Update } from "./generated/parlour/v1/WatchRoomResponse";
import type { ProtoGrpcType as PlayerApi } from "./generated/player_service";
import type { ProtoGrpcType as RoomApi } from "./generated/room_service";

const RETRIES = 30; // A second apart, which outlasts a restart of the server.

// These options must match those that `npm run generate` makes the types with.
const { v1 } = (
  grpc.loadPackageDefinition(
    loadSync(["parlour/v1/player_service.proto", "parlour/v1/room_service.proto"], {
      includeDirs: [join(__dirname, "../../../../proto")],
      longs: String,
      enums: String,
      defaults: true,
      oneofs: true,
    }),
  ) as unknown as PlayerApi & RoomApi
).parlour;

const server = process.env.PARLOUR_SERVER || "localhost";
export const address = /:\d+$/.test(server) ? server : `${server}:7952`;

const plaintext = grpc.credentials.createInsecure();
const channel = { "grpc.enable_http_proxy": 0, "grpc.max_reconnect_backoff_ms": 1000 };
const players = new v1.PlayerService(address, plaintext, channel);
const rooms = new v1.RoomService(address, plaintext, channel);
const metadata = new grpc.Metadata();

/** The stable reason for a refusal, such as ROUND_OVER, or else the name of the gRPC status. */
export function reasonOf(error: grpc.ServiceError): string {
  return String(error.metadata.get("parlour-reason")[0] ?? grpc.status[error.code]);
}

export function isCallError(error: unknown): error is grpc.ServiceError {
  return error instanceof Error && "metadata" in error;
}

function isTransient(error: unknown): boolean {
  const { UNAVAILABLE, DEADLINE_EXCEEDED, CANCELLED } = grpc.status;
  return isCallError(error) && [UNAVAILABLE, DEADLINE_EXCEEDED, CANCELLED].includes(error.code);
}

/** Starts one call of a generated client, which reports to `done`. */
type Start<Reply> = (options: grpc.CallOptions, done: grpc.requestCallback<Reply>) => unknown;

function once<Reply>(start: Start<Reply>): Promise<Reply> {
  return new Promise((resolve, reject) => {
    start({ deadline: Date.now() + 10_000 }, (error, reply) => {
      if (error) reject(error);
      else resolve(reply as Reply);
    });
  });
}

type Rooms = typeof rooms;
type Unary = "createRoom" | "joinRoom" | "addBots" | "startMatch" | "submitMove" | "leaveRoom";
type Request<Name extends Unary> = Parameters<Rooms[Name]>[0];
type Reply<Name extends Unary> = NonNullable<Parameters<Parameters<Rooms[Name]>[1]>[1]>;

/** Calls RoomService. Every try has the same request id, so the server acts only once. */
export async function call<Name extends Unary>(
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  const stamped = { ...request, requestId: randomUUID() };
  const method = rooms[name].bind(rooms) as (...parts: unknown[]) => unknown;
  for (let failures = 0; ; failures++) {
    try {
      return await once<Reply<Name>>((options, done) => method(stamped, metadata, options, done));
    } catch (error) {
      if (!isTransient(error) || failures === RETRIES) throw error;
      await sleep(1000);
    }
  }
}

/** Creates a player, whose token is sent with every later call. */
export async function signIn(name: string): Promise<void> {
  const request = { name, serverPassword: process.env.PARLOUR_PASSWORD };
  const { token } = await once<{ token: string }>((options, done) =>
    players.createPlayer(request, options, done),
  );
  metadata.set("authorization", `Bearer ${token}`);
}

/** Yields each update after a revision once, reconnecting if the stream breaks. */
export async function* watch(room: string, afterRevision: string): AsyncGenerator<Update> {
  for (let failures = 0; ; failures++) {
    const stream = rooms.watchRoom({ room, afterRevision }, metadata);
    try {
      for await (const update of stream as AsyncIterable<Update>) {
        failures = 0;
        afterRevision = update.revision;
        yield update;
      }
      return;
    } catch (error) {
      if (!isTransient(error) || failures === RETRIES) throw error;
      await sleep(1000);
    } finally {
      stream.cancel();
    }
  }
}
