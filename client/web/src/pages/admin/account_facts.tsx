// Where a player is or when they were last seen, and their group.
import type { Account } from "../../generated/parlour/v1/admin_service_pb";
import { formatTime } from "../ratings/format";

function whereabouts({ onlineIn, lastSeenUnixTimeMs }: Account): string {
  if (onlineIn.length > 0) return `Online in ${onlineIn.join(", ")}`;
  return lastSeenUnixTimeMs > 0n ? `Last seen about ${formatTime(lastSeenUnixTimeMs)}` : "Offline";
}

export function AccountFacts({ account }: { account: Account }) {
  return (
    <>
      <span class={account.onlineIn.length > 0 ? "admin-online" : undefined}>{whereabouts(account)}</span>
      {account.groupName && (
        <>
          {" · "}
          <bdi>{account.groupName}</bdi>
        </>
      )}
    </>
  );
}
