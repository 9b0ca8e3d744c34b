// Says whether pupils can reach this server from their homes.
import { addressToType, sharedOrigin } from "../../api/server_address";
import { rich, t } from "../../ui/messages";

/** Addresses and names that only the same computer or network can use. */
const NOT_PUBLIC = [
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/,
  /^\[(::1\]|f[cde])/,
  /^[^.[]+$/,
  /\.(local|localhost|localdomain|lan|home|internal|intranet|corp|home\.arpa)\.?$/,
];

export function isPublic(origin: string): boolean {
  return !NOT_PUBLIC.some((pattern) => pattern.test(new URL(origin).hostname));
}

export function ReachNotice() {
  const address = <span dir="ltr">{addressToType()}</span>;
  if (isPublic(sharedOrigin.value))
    return <small>{rich("teach.parts.pupils_sign_in_at", { address })}</small>;
  return (
    <p class="notice tone-amber">
      {rich("teach.parts.pupils_cannot_reach_this", { address })}{" "}
      <a href="/docs/operating#homework-from-home" target="_blank">
        {t("teach.parts.how_to_make_it")}
      </a>
    </p>
  );
}
