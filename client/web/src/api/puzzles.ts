// The puzzle service. It is apart from the others, so that a first visit does not fetch it.
import { createClient } from "@connectrpc/connect";
import { PuzzleService } from "../generated/parlour/v1/puzzle_service_pb";
import { retryingTransport } from "./client";

export function puzzles(token?: string) {
  return createClient(PuzzleService, retryingTransport(token));
}

export type Puzzles = ReturnType<typeof puzzles>;
