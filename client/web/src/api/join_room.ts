// Asks for a place in a room, and keeps asking while the host decides.
import type { Room } from "../generated/parlour/v1/room_pb";
import type { CheckRoomCodeResponse } from "../generated/parlour/v1/room_service_pb";
import { t } from "../ui/messages";
import { api } from "./client";
import { Failure, failureOf, isTemporary } from "./failure";
import { newRequestId, sleep } from "./retry";
import { browserStorage } from "../ui/storage";

const ASK_AGAIN_MS = 1500;

/** The same for every player in this browser, so that a removed one cannot return under another name. */
export function deviceId(): string {
  const id = browserStorage.read<string>("device") ?? newRequestId();
  browserStorage.write("device", id);
  return id;
}

/** Who may join a room. Undefined if the server will not say just now. Rejects with ROOM_NOT_FOUND or UNREACHABLE. */
export async function checkRoomCode(code: string): Promise<CheckRoomCodeResponse | undefined> {
  try {
    return await api(undefined, 0).rooms.checkRoomCode({ code });
  } catch (error) {
    if (["ROOM_NOT_FOUND", "UNREACHABLE"].includes(failureOf(error).reason)) throw error;
    return undefined;
  }
}

export interface JoinRequest {
  room: string;
  spectate?: boolean;
  password?: string;
  device?: string;
  program?: boolean;
}

export interface Wait {
  /** Called whenever the server says that the host has yet to decide. */
  onWaiting: () => void;
  /** Stops the asking. */
  signal: AbortSignal;
}

/** Gives undefined if the wait was stopped. Rejects with REMOVED if the host turns the player away. */
export async function joinWhenLetIn(
  token: string,
  request: JoinRequest,
  wait: Wait,
): Promise<Room | undefined> {
  for (let waiting = false; !wait.signal.aborted; waiting = true) {
    try {
      return (await api(token).rooms.joinRoom(request)).room;
    } catch (error) {
      const failure = failureOf(error);
      if (failure.reason === "REMOVED" && waiting) throw new Failure("REMOVED", t("api.the_host_did_not"));
      if (failure.reason === "WAITING_FOR_HOST") wait.onWaiting();
      else if (!waiting || !isTemporary(failure)) throw failure;
    }
    await sleep(ASK_AGAIN_MS);
  }
  return undefined;
}
