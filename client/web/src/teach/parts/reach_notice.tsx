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
    return (
      <small>
        {rich("Pupils sign in at {address}. The server must be running while they work.", { address })}
      </small>
    );
  return (
    <p class="notice tone-amber">
      {rich(
        "Pupils cannot reach this server from home: {address} works only on this network, and only while Parlour is running. They can do the work in school, or you can print it.",
        { address },
      )}{" "}
      <a href="/docs/operating#homework-from-home" target="_blank">
        {t("How to make it reachable")}
      </a>
    </p>
  );
}
