// Says what happened to the match while the viewer was not connected.
import { entryOf } from "../../games/parts/players";
import type { Event } from "../../generated/parlour/v1/event_pb";
import { plural } from "../../ui/words";

/** Undefined if the events hold nothing that the viewer would have wanted to see. */
export function describeMissed(events: readonly Event[], me: string | undefined): string | undefined {
  const results = events.flatMap(({ kind }) => (kind.case === "roundEnded" ? [kind.value] : []));
  const happened = [
    events.some(({ kind }) => kind.case === "matchStarted") && "a match started",
    events.some(({ kind, player }) => kind.case === "wentOnWithout" && player?.id === me) &&
      "the others went on without you",
    results.length > 0 && `${results.length === 1 ? "a round" : plural(results.length, "round")} ended`,
    events.some(({ kind }) => kind.case === "matchEnded") && "the match finished",
  ].filter((clause) => clause !== false);
  if (happened.length === 0) return undefined;
  const points = results.reduce((sum, { scores }) => sum + (entryOf(scores, me)?.points ?? 0), 0);
  const scored = me && results.length > 0 ? ` You scored ${plural(points, "point")}.` : "";
  return `While you were away, ${new Intl.ListFormat("en-GB").format(happened)}.${scored}`;
}
