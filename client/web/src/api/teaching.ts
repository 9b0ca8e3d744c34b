// The teaching service. It is apart from the others, so that a first visit does not fetch it.
import { createClient } from "@connectrpc/connect";
import { TeachingService } from "../generated/parlour/v1/teaching_service_pb";
import { retryingTransport } from "./client";

export function teaching(token: string) {
  return createClient(TeachingService, retryingTransport(token));
}
