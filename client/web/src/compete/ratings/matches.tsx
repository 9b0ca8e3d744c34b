// A player's finished matches, latest first. Each row leads to its replay.
import { api } from "../../api/client";
import { gameById } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import type { Match } from "../../generated/parlour/v1/rating_service_pb";
import type { MatchResult } from "../../generated/parlour/v1/room_pb";
import { formatChange, formatTime } from "../../shared/results/format";
import { t } from "../../ui/messages";
import { replayPath } from "../../ui/navigation";
import { PagedList } from "../../ui/paged_list";
import { listNames } from "../../ui/words";

export function Matches({ token, playerId }: { token: string; playerId: string }) {
  const load = async (pageToken: string) => {
    const page = await api(token).ratings.listMatches({
      whose: { case: "player", value: playerId },
      pageToken,
    });
    return { items: page.matches, nextPageToken: page.nextPageToken };
  };
  return (
    <PagedList key={playerId} load={load} empty={t("compete.ratings.there_are_no_finished")}>
      {(matches) => (
        <>
          <h2>{scoreOf(matches[0]?.result, playerId)?.player?.name}</h2>
          <ol class="ratings-list" aria-label={t("compete.ratings.matches")}>
            {matches.map((match) => (
              <Row key={`${match.roomId}/${match.endedRevision}`} match={match} playerId={playerId} />
            ))}
          </ol>
        </>
      )}
    </PagedList>
  );
}

function scoreOf(result: MatchResult | undefined, playerId: string) {
  return result?.scores.find(({ player }) => player?.id === playerId);
}

function outcome(result: MatchResult, playerId: string): string {
  const others = result.scores.flatMap(({ player }) =>
    player && player.id !== playerId ? [player.name] : [],
  );
  if (others.length === 0) return t("compete.ratings.played_alone");
  const won = result.winners.some(({ id }) => id === playerId);
  const names = listNames(others);
  return won && result.winners.length === 1
    ? t("compete.ratings.beat_names", { names })
    : t("compete.ratings.played_names", { names });
}

function Row({ match, playerId }: { match: Match; playerId: string }) {
  const { result } = match;
  if (!result) return null;
  const game = gameById(result.game);
  const rating = match.ratingChanges.find(({ player }) => player?.id === playerId);
  return (
    <li>
      <a class={`tone-${game.tone}`} href={replayPath(match.roomId, result.match)}>
        <GameBadge game={game} />
        <span class="grow">
          <strong>{outcome(result, playerId)}</strong>
          <small>
            {game.title} ·{" "}
            {t("compete.ratings.points", {
              count: scoreOf(result, playerId)?.points ?? 0,
            })}{" "}
            · {formatTime(match.unixTimeMs)}
            {result.corrected && ` · ${t("compete.ratings.corrected_by_the_organiser")}`}
          </small>
        </span>
        <span class="ratings-figure">
          {rating && (
            <strong>
              <bdi dir="ltr">{formatChange(Math.round(rating.after) - Math.round(rating.before))}</bdi>
            </strong>
          )}
          <small>
            {rating
              ? t("compete.ratings.to_new_rating", { newRating: Math.round(rating.after) })
              : t("compete.ratings.unrated")}
          </small>
        </span>
      </a>
    </li>
  );
}
