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
  if (log.hashes.size === 0 || log.clueCameFirst) return t("games.fair_play.no_commitment_came_before");
  if (log.hashes.size > 1) return t("games.fair_play.the_commitment_changed_during");
  if (!SALT.test(salt)) return t("games.fair_play.the_salt_is_not");
  const revealed = secret.join(" ");
  if (!log.hashes.has(commitmentOf(salt, secret)))
    return t("games.fair_play.the_secret_secret_does", { secret: revealed });
  const chosen = log.ownSecret?.join(" ") ?? revealed;
  return chosen === revealed
    ? undefined
    : t("games.fair_play.you_chose_chosen_but", { chosen, secret: revealed });
}
