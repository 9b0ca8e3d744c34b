// Where a player is or when they were last seen, their group, and what they run.
import type { Account } from "../generated/parlour/v1/admin_service_pb";
import { formatTime } from "../shared/results/format";
import { plural } from "./plural";

function whereabouts({ onlineIn, lastSeenUnixTimeMs }: Account): string {
  if (onlineIn.length > 0) return `Online in ${onlineIn.join(", ")}`;
  return lastSeenUnixTimeMs > 0n ? `Last seen about ${formatTime(lastSeenUnixTimeMs)}` : "Offline";
}

/** Such as "7B, 8C and 2 tournaments". Empty for a player who runs nothing. */
export function whatTheyRun({ runsGroups, tournaments }: Account): string {
  const parts = tournaments > 0 ? [...runsGroups, plural(tournaments, "tournament")] : runsGroups;
  return new Intl.ListFormat("en-GB").format(parts);
}

export function AccountFacts({ account }: { account: Account }) {
  const runs = whatTheyRun(account);
  return (
    <>
      <span class={account.onlineIn.length > 0 ? "admin-online" : undefined}>{whereabouts(account)}</span>
      {account.groupName && (
        <>
          {" · "}
          <bdi>{account.groupName}</bdi>
        </>
      )}
      {runs && (
        <>
          {" · Runs "}
          <bdi>{runs}</bdi>
        </>
      )}
    </>
  );
}
