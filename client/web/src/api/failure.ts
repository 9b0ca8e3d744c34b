// One form for every failure, whether it came from a call or from the play session.
import { Code, ConnectError } from "@connectrpc/connect";

export class Failure extends Error {
  /** `reason` is one of the API's error reasons, or UNREACHABLE. `message` is a sentence for people. */
  constructor(
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}

const TEMPORARY_REASONS = [
  "UNREACHABLE",
  "SERVER_STOPPING",
  "SERVER_FULL",
  "TOO_MANY_STREAMS",
  "RATE_LIMITED",
  "STORAGE_FAILED",
];

export function isTemporary(failure: { reason: string }): boolean {
  return TEMPORARY_REASONS.includes(failure.reason);
}

/** The room had moved on from the view on which somebody acted. Their screen shows that, so it needs no message. */
export function isStale(failure: { reason: string }): boolean {
  return ["ROUND_OVER", "WRONG_PHASE", "MATCH_PAUSED"].includes(failure.reason);
}

/** Reads whatever a call or a move threw. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof ConnectError)) {
    return new Failure("UNKNOWN", error instanceof Error ? error.message : String(error));
  }
  const reason = error.metadata.get("parlour-reason");
  if (reason) return new Failure(reason, error.rawMessage);
  if ([Code.Unknown, Code.Unavailable, Code.DeadlineExceeded].includes(error.code)) {
    return new Failure("UNREACHABLE", "The server is not answering. Check your connection, and try again.");
  }
  return new Failure("UNKNOWN", error.rawMessage);
}
