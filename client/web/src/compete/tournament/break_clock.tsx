// The time until a tournament's next round.
import { useMemo } from "preact/hooks";
import { TournamentPhase, type Tournament } from "../../generated/parlour/v1/tournament_service_pb";
import { Clock } from "../../shared/rooms/clock";

export function BreakClock({
  tournament: { nextRoundUnixTimeMs, options, phase },
}: {
  tournament: Tournament;
}) {
  const deadline = useMemo(() => {
    const seenAt = Date.now();
    const totalMs = 1000 * (options?.breakSeconds || 1);
    // This device's clock may differ from the server's, but no break is longer than the option says.
    const leftMs = Math.min(totalMs, Number(nextRoundUnixTimeMs) - seenAt);
    return { leftMs, totalMs, seenAt, paused: false, step: "" };
  }, [nextRoundUnixTimeMs]);
  return nextRoundUnixTimeMs > 0n && phase === TournamentPhase.PLAYING ? (
    <Clock deadline={deadline} calm />
  ) : null;
}
