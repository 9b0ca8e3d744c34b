// Keeps a tournament up to date, for as long as the page is visible. The server answers when it changes.
import { useEffect, useRef, useState } from "preact/hooks";
import { failureOf, isTemporary, type Failure } from "../../api/failure";
import { backoffMs, sleep } from "../../api/retry";
import { tournaments } from "../../api/tournaments";
import type { Tournament, WatchTournamentResponse } from "../../generated/parlour/v1/tournament_service_pb";

/** The server answers within 5 seconds, even if nothing changes. */
const WATCH_TIMEOUT_MS = 9000;

export interface Watched {
  tournament: Tournament;
  yourRoom: string;
  token: string;
  revision: bigint;
}

function withChanges(
  before: Tournament | undefined,
  changes: WatchTournamentResponse,
): Tournament | undefined {
  if (changes.whole || !before || !changes.tournament) return changes.tournament;
  const entrants = Array.from({ length: changes.entrantCount }).flatMap(
    (_, index) => changes.entrants[index] ?? before.entrants[index] ?? [],
  );
  const rounds = [...before.rounds];
  for (const { round, index, pairing } of changes.pairings) {
    const pairings = [...(rounds[round]?.pairings ?? [])];
    if (pairing) pairings[index] = pairing;
    rounds[round] = { $typeName: "parlour.v1.TournamentRound", pairings };
  }
  return { ...changes.tournament, entrants, rounds };
}

interface Source {
  token: () => Promise<string>;
  /** Called when the server refuses the token. */
  onBadToken: () => Promise<unknown>;
}

export function useTournament(code: string, source: Source) {
  const [state, setState] = useState<{ value?: Watched; failure?: Failure }>({});
  const restart = useRef(() => Promise.resolve());
  useEffect(() => {
    let value: Watched | undefined;
    let stop = new AbortController();

    /** Returns whether to go on watching. */
    async function watchOnce(signal: AbortSignal, afterRevision?: bigint): Promise<boolean> {
      try {
        const token = await source.token();
        const options = { signal, timeoutMs: WATCH_TIMEOUT_MS };
        const changes = await tournaments(token).watchTournament(
          { tournament: code, afterRevision },
          options,
        );
        if (signal.aborted) return false;
        const tournament = withChanges(value?.tournament, changes);
        if (tournament) value = { tournament, token, yourRoom: changes.yourRoom, revision: changes.revision };
        setState({ value });
        return true;
      } catch (error) {
        if (signal.aborted) return false;
        const failure = failureOf(error);
        setState({ value, failure });
        if (failure.reason === "BAD_TOKEN") await source.onBadToken().catch(() => {});
        // The server counts each request for something that does not exist as a guess at a code.
        if (failure.reason.endsWith("_NOT_FOUND")) return false;
        await sleep(isTemporary(failure) ? backoffMs(2) : 2000);
        return true;
      }
    }

    async function watch(signal: AbortSignal) {
      while (!signal.aborted && !document.hidden && (await watchOnce(signal, value?.revision)));
    }

    function watchAgain(): AbortSignal {
      stop.abort();
      stop = new AbortController();
      return stop.signal;
    }
    const onVisibility = () => void watch(watchAgain());
    restart.current = async () => {
      const signal = watchAgain();
      if (await watchOnce(signal)) void watch(signal);
    };
    void restart.current();
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      stop.abort();
      restart.current = () => Promise.resolve();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, [code]);
  return { ...state, refresh: () => restart.current() };
}
