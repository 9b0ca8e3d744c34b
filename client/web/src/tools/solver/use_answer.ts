// The server's answer to a question, which shows only for as long as the question stays the same.
import { useState } from "preact/hooks";
import { useAction } from "../../ui/hooks/use_action";

export function useAnswer<T>(question: unknown, ask: () => Promise<T>) {
  const key = JSON.stringify(question);
  const [askedKey, setAskedKey] = useState<string>();
  const [answer, setAnswer] = useState<{ key: string; value: T }>();
  const action = useAction();
  function run() {
    setAskedKey(key);
    action.run(async () => setAnswer({ key, value: await ask() }));
  }
  return {
    value: answer?.key === key ? answer.value : undefined,
    failure: askedKey === key ? action.failure : undefined,
    busy: action.busy,
    run,
    submit: (event: Event) => {
      event.preventDefault();
      run();
    },
  };
}
