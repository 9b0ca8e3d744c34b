// Unary calls by the Connect protocol, with request ids and retries.
import { createClient, type Transport } from "@connectrpc/connect";
import { createConnectTransport } from "@connectrpc/connect-web";
import { GroupService } from "../generated/parlour/v1/group_service_pb";
import { PlayerService } from "../generated/parlour/v1/player_service_pb";
import { RatingService } from "../generated/parlour/v1/rating_service_pb";
import { RoomService } from "../generated/parlour/v1/room_service_pb";
import { failureOf, isTemporary } from "./failure";
import { withTranslatedStandIns } from "./player_names";
import { backoffMs, newRequestId, sleep } from "./retry";

const TRY_TIMEOUT_MS = 6000;
const PATIENCE_MS = 10_000;

export function retryingTransport(token: string | undefined, patienceMs = PATIENCE_MS): Transport {
  const transport = createConnectTransport({ baseUrl: location.origin, useBinaryFormat: true });
  const headers: HeadersInit = token ? { authorization: `Bearer ${token}` } : {};
  return {
    ...transport,
    async unary(method, signal, timeoutMs = TRY_TIMEOUT_MS, _headers, input) {
      const request = "requestId" in method.input.field ? { requestId: newRequestId(), ...input } : input;
      const giveUpAt = performance.now() + patienceMs;
      for (let failures = 0; ; failures++) {
        try {
          const response = await transport.unary(method, signal, timeoutMs, headers, request);
          return { ...response, message: withTranslatedStandIns(response.message) };
        } catch (error) {
          const failure = failureOf(error);
          if (!isTemporary(failure) || performance.now() >= giveUpAt) throw failure;
          await sleep(backoffMs(failures));
        }
      }
    },
  };
}

/** The services, called with this token. Calls fill in a missing `requestId`, and reject with a Failure. */
export function api(token?: string, patienceMs?: number) {
  const transport = retryingTransport(token, patienceMs);
  return {
    players: createClient(PlayerService, transport),
    rooms: createClient(RoomService, transport),
    ratings: createClient(RatingService, transport),
    groups: createClient(GroupService, transport),
  };
}

export type Api = ReturnType<typeof api>;
