// The training service. It is apart from the others, so that a first visit does not fetch it.
import { createClient } from "@connectrpc/connect";
import { TrainingService } from "../generated/parlour/v1/training_service_pb";
import { retryingTransport } from "./client";

export function training(token?: string) {
  return createClient(TrainingService, retryingTransport(token));
}
