// Why a move was refused. It lies over the box that holds it, so that no control moves when it comes or goes.
import { isStale } from "../../api/failure";
import type { Action } from "../../ui/hooks/use_action";
import { ErrorNotice } from "../../ui/notice";
import "./parts.css";

/** Its parent needs the class `notice-holder`. */
export function MoveNotice({ action: { failure } }: { action: Action }) {
  return failure && !isStale(failure) ? <ErrorNotice failure={failure} /> : null;
}
