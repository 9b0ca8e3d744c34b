// Loads something for a page, and again whenever the inputs change.
import { useEffect, useState } from "preact/hooks";
import { failureOf, type Failure } from "../../api/failure";

/** Neither `value` nor `failure` is set while it loads. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): { value?: T; failure?: Failure } {
  const [state, setState] = useState<{ value?: T; failure?: Failure }>({});
  useEffect(() => {
    let wanted = true;
    setState({});
    load().then(
      (value) => wanted && setState({ value }),
      (error: unknown) => wanted && setState({ failure: failureOf(error) }),
    );
    return () => (wanted = false);
  }, inputs);
  return state;
}
