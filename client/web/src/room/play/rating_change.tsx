// Says whether the finished match was rated, and what it did to the viewer's rating.
import { api } from "../../api/client";
import { sleep } from "../../api/retry";
import { entryOf } from "../../games/parts/players";
import type { MatchResult } from "../../generated/parlour/v1/room_pb";
import { formatChange } from "../../shared/results/format";
import { useLoad } from "../../ui/hooks/use_load";
import { t } from "../../ui/messages";
import { useRoom, type RoomState } from "./room_context";

/** Ratings are worked out a moment after the match ends. */
const WAITS_MS = [0, 300, 1000, 3000, 10_000];

async function loadChange({ room, login }: RoomState, match: number) {
  for (const wait of WAITS_MS) {
    await sleep(wait);
    const { matches } = await api(login.token).ratings.listMatches({
      whose: { case: "room", value: room.id },
    });
    const change = entryOf(
      matches.find(({ result }) => result?.match === match)?.ratingChanges ?? [],
      login.id,
    );
    if (change) return { before: Math.round(change.before), after: Math.round(change.after) };
  }
  return undefined;
}

export function RatingChange({ result }: { result: MatchResult }) {
  const state = useRoom();
  const isRated = result.rated.some(({ id }) => id === state.you);
  const { value } = useLoad(
    async () => (isRated ? loadChange(state, result.match) : undefined),
    [result.match, isRated],
  );
  if (state.room.config?.forChildren) return null;
  let text = t("room.play.this_match_was_rated");
  if (value)
    text = t("room.play.rated_change_to_rating", {
      change: formatChange(value.after - value.before),
      rating: value.after,
    });
  else if (result.rated.length === 0) text = t("room.play.this_match_was_not");
  else if (!isRated && entryOf(result.scores, state.you)) text = t("room.play.this_match_was_not_rated");
  return <p class="muted centre">{text}</p>;
}
