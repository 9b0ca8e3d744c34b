// One form for every failure, whether it came from a call or from the play session.
import { Code, ConnectError } from "@connectrpc/connect";
import { isolated, refusalText, t } from "../ui/messages";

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

/** These reasons have many causes. Those that only programs meet have no `detail`, and are told in English. */
const BROAD_REASONS = ["AMBIGUOUS", "BAD_CONFIG", "BAD_REQUEST"];

interface Refusal {
  reason: string;
  message: string;
  arguments?: Record<string, string>;
}

/** Words a refusal in the page's language: by its detail, its reason and the names of its arguments, or its reason. */
export function refused({ reason, message, arguments: values = {} }: Refusal): Failure {
  const detailed = refusalText(`detail.${values.detail}`, values);
  if (detailed) return new Failure(reason, detailed);
  const exact = refusalText([reason, ...Object.keys(values).sort()].join("."), values);
  const text = exact ?? refusalText(reason, {});
  return new Failure(
    reason,
    text && BROAD_REASONS.includes(reason) ? `${text} ${isolated(message)}` : (text ?? message),
  );
}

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
  if (reason) {
    const values = JSON.parse(error.metadata.get("parlour-arguments") ?? "{}") as Record<string, string>;
    return refused({ reason, message: error.rawMessage, arguments: values });
  }
  if ([Code.Unknown, Code.Unavailable, Code.DeadlineExceeded].includes(error.code)) {
    return new Failure("UNREACHABLE", t("api.the_server_is_not"));
  }
  return new Failure("UNKNOWN", error.rawMessage);
}
