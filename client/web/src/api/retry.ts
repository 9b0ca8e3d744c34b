// What is needed to send a request again safely.
import { bytesToHex, randomBytes } from "@noble/hashes/utils";

export function newRequestId(): string {
  return bytesToHex(randomBytes(12));
}

/** The wait after so many failures in a row. It is partly random, so that a class does not return at once. */
export function backoffMs(failures: number): number {
  return Math.min(3000, 100 * 2 ** failures) * (0.5 + Math.random() / 2);
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
