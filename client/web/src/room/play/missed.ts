// Says what happened to the match while the viewer was not connected.
import { entryOf } from "../../games/parts/players";
import type { Event } from "../../generated/parlour/v1/event_pb";
import { t } from "../../ui/messages";

/** A whole sentence for each set of things that may have happened, of which `count` rounds ended. */
function sentences(count: number): Partial<Record<string, string>> {
  return {
    started: t("While you were away, a match started."),
    skipped: t("While you were away, the others went on without you."),
    rounds: t("While you were away, {count, plural, =1 {a round} one {# round} other {# rounds}} ended.", {
      count,
    }),
    finished: t("While you were away, the match finished."),
    started_skipped: t("While you were away, a match started and the others went on without you."),
    started_rounds: t(
      "While you were away, a match started and {count, plural, =1 {a round} one {# round} other {# rounds}} ended.",
      { count },
    ),
    started_finished: t("While you were away, a match started and the match finished."),
    skipped_rounds: t(
      "While you were away, the others went on without you and {count, plural, =1 {a round} one {# round} other {# rounds}} ended.",
      { count },
    ),
    skipped_finished: t("While you were away, the others went on without you and the match finished."),
    rounds_finished: t(
      "While you were away, {count, plural, =1 {a round} one {# round} other {# rounds}} ended and the match finished.",
      { count },
    ),
    started_skipped_rounds: t(
      "While you were away, a match started, the others went on without you and {count, plural, =1 {a round} one {# round} other {# rounds}} ended.",
      { count },
    ),
    started_skipped_finished: t(
      "While you were away, a match started, the others went on without you and the match finished.",
    ),
    started_rounds_finished: t(
      "While you were away, a match started, {count, plural, =1 {a round} one {# round} other {# rounds}} ended and the match finished.",
      { count },
    ),
    skipped_rounds_finished: t(
      "While you were away, the others went on without you, {count, plural, =1 {a round} one {# round} other {# rounds}} ended and the match finished.",
      { count },
    ),
    started_skipped_rounds_finished: t(
      "While you were away, a match started, the others went on without you, {count, plural, =1 {a round} one {# round} other {# rounds}} ended and the match finished.",
      { count },
    ),
  };
}

/** Undefined if the events hold nothing that the viewer would have wanted to see. */
export function describeMissed(events: readonly Event[], me: string | undefined): string | undefined {
  const results = events.flatMap(({ kind }) => (kind.case === "roundEnded" ? [kind.value] : []));
  const happened = [
    events.some(({ kind }) => kind.case === "matchStarted") && "started",
    events.some(({ kind, player }) => kind.case === "wentOnWithout" && player?.id === me) && "skipped",
    results.length > 0 && "rounds",
    events.some(({ kind }) => kind.case === "matchEnded") && "finished",
  ].filter(Boolean);
  const text = sentences(results.length)[happened.join("_")];
  if (!text || !me || results.length === 0) return text;
  const points = results.reduce((sum, { scores }) => sum + (entryOf(scores, me)?.points ?? 0), 0);
  return `${text} ${t("You scored {count, plural, one {# point} other {# points}}.", { count: points })}`;
}
