// Loads something for a page again and again, for as long as the page is visible.
import { useEffect, useRef, useState } from "preact/hooks";
import { failureOf, type Failure } from "../../api/failure";

export interface Polled<T> {
  /** The latest that was loaded. It outlasts a failure. */
  value?: T;
  failure?: Failure;
  /** Loads at once. It never rejects. */
  refresh: () => Promise<void>;
}

export function usePoll<T>(load: () => Promise<T>, everyMs: number, inputs: unknown[]): Polled<T> {
  const [state, setState] = useState<Omit<Polled<T>, "refresh">>({});
  const latest = useRef(() => Promise.resolve());
  useEffect(() => {
    let timer: number | undefined;
    // Only the newest request counts, so that a slow answer cannot undo a later one.
    let requests = 0;
    async function refresh() {
      clearTimeout(timer);
      const request = ++requests;
      const next = await load().then(
        (value) => ({ value, failure: undefined }),
        (error: unknown) => ({ failure: failureOf(error) }),
      );
      if (request !== requests) return;
      setState((before) => ({ ...before, ...next }));
      // The server counts each request for something that does not exist as a guess at a code.
      if (next.failure?.reason.endsWith("_NOT_FOUND")) return;
      timer = setTimeout(refreshIfVisible, everyMs);
    }
    function refreshIfVisible() {
      if (!document.hidden) void refresh();
    }
    latest.current = refresh;
    void refresh();
    document.addEventListener("visibilitychange", refreshIfVisible);
    return () => {
      requests++;
      latest.current = () => Promise.resolve();
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refreshIfVisible);
    };
  }, inputs);
  return { ...state, refresh: () => latest.current() };
}
