// Says what happened to the match while the viewer was not connected.
import { entryOf } from "../../games/parts/players";
import type { Event } from "../../generated/parlour/v1/event_pb";
import { t } from "../../ui/messages";

/** A whole sentence for each set of things that may have happened, of which `count` rounds ended. */
function sentences(count: number): Partial<Record<string, string>> {
  return {
    started: t("room.play.while_you_were_away"),
    skipped: t("room.play.while_you_were_away_the"),
    rounds: t("room.play.while_you_were_away_rounds", {
      count,
    }),
    finished: t("room.play.while_you_were_away_the_match"),
    started_skipped: t("room.play.while_you_were_away_a"),
    started_rounds: t("room.play.while_you_were_away_a_match", { count }),
    started_finished: t("room.play.while_you_were_away_a_match_started"),
    skipped_rounds: t("room.play.while_you_were_away_the_others", { count }),
    skipped_finished: t("room.play.while_you_were_away_the_others_went"),
    rounds_finished: t("room.play.while_you_were_away_rounds_ended", { count }),
    started_skipped_rounds: t("room.play.while_you_were_away_a_match_started_2", { count }),
    started_skipped_finished: t("room.play.while_you_were_away_a_match_started_3"),
    started_rounds_finished: t("room.play.while_you_were_away_a_match_started_4", { count }),
    skipped_rounds_finished: t("room.play.while_you_were_away_the_others_went_2", { count }),
    started_skipped_rounds_finished: t("room.play.while_you_were_away_a_match_started_5", { count }),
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
  return `${text} ${t("room.play.you_scored_points", { count: points })}`;
}
