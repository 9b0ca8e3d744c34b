// The state of something that the user asked the server to do.
import { useState } from "preact/hooks";
import { failureOf, type Failure } from "../../api/failure";

export interface Action {
  busy: boolean;
  /** Why the latest run failed. */
  failure: Failure | undefined;
  run: (work: () => Promise<unknown>) => void;
  clearFailure: () => void;
}

export function useAction(): Action {
  const [running, setRunning] = useState(0);
  const [failure, setFailure] = useState<Failure>();
  const run = (work: () => Promise<unknown>) => {
    setRunning((count) => count + 1);
    setFailure(undefined);
    void work()
      .catch((error: unknown) => setFailure(failureOf(error)))
      .finally(() => setRunning((count) => count - 1));
  };
  return { busy: running > 0, failure, run, clearFailure: () => setFailure(undefined) };
}
