// Checks a revealed secret against the hash that the server published before giving any clue.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils";
import { t } from "../../ui/messages";

// If the salt's length could vary, bytes could move between it and the secret with the same hash.
const SALT = /^[0-9a-f]{64}$/i;

/** What the viewer has seen of the commitment to one secret. */
export interface CommitmentLog {
  /** An honest server gives exactly one. */
  hashes: Set<string>;
  clueCameFirst: boolean;
  /** Present if this browser chose the secret. */
  ownSecret?: readonly number[];
}

function commitmentOf(salt: string, secret: readonly number[]): string {
  return bytesToHex(sha256(concatBytes(hexToBytes(salt), utf8ToBytes(secret.join(",")))));
}

/** Names the first thing that is false, in a clause. */
export function faultInCommitment(
  log: CommitmentLog,
  secret: readonly number[],
  salt: string,
): string | undefined {
  if (log.hashes.size === 0 || log.clueCameFirst) return t("no commitment came before the clues");
  if (log.hashes.size > 1) return t("the commitment changed during the round");
  if (!SALT.test(salt)) return t("the salt is not 32 bytes");
  const revealed = secret.join(" ");
  if (!log.hashes.has(commitmentOf(salt, secret)))
    return t("the secret {secret} does not match its commitment", { secret: revealed });
  const chosen = log.ownSecret?.join(" ") ?? revealed;
  return chosen === revealed
    ? undefined
    : t("you chose {chosen}, but the secret was {secret}", { chosen, secret: revealed });
}
