// An action whose failure is shown as a toast. A dialog would cover that, so dialogs use ErrorNotice.
import { useEffect } from "preact/hooks";
import { toast } from "../toast";
import { useAction, type Action } from "./use_action";

export function useCommand(): Action {
  const action = useAction();
  useEffect(() => action.failure && toast(action.failure.message), [action.failure]);
  return action;
}
