// The tournament service. It is apart from the others, so that a first visit does not fetch it.
import { createClient } from "@connectrpc/connect";
import { TournamentService } from "../generated/parlour/v1/tournament_service_pb";
import { retryingTransport } from "./client";

export function tournaments(token?: string, patienceMs?: number) {
  return createClient(TournamentService, retryingTransport(token, patienceMs));
}
