// Times and rating changes as text.
import { isolated } from "../../ui/messages";
import { formatDate } from "../../ui/words";

export function formatTime(unixTimeMs: bigint): string {
  return formatDate(new Date(Number(unixTimeMs)), { dateStyle: "medium", timeStyle: "short" });
}

export function formatChange(change: number): string {
  return isolated(change < 0 ? `−${-change}` : `+${change}`);
}
