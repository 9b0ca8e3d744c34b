// Times and rating changes as text.

export function formatTime(unixTimeMs: bigint): string {
  return new Date(Number(unixTimeMs)).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function formatChange(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}
