// One game's ratings, best first. Each row leads to that player's matches.
import type { GameUi } from "../../games/game_ui";
import type { Rating } from "../../generated/parlour/v1/rating_service_pb";
import { Avatar } from "../../players/avatar";
import type { Reader } from "../../players/with_reader";
import { t } from "../../ui/messages";
import { PagedList } from "../../ui/paged_list";

/** With `group`, it lists only that group's members. */
export function Leaderboard({ reader, game, group }: { reader: Reader; game: GameUi; group?: string }) {
  const load = async (pageToken: string) => {
    const page = await reader.api.ratings.listRatings({ game: game.game, group, pageToken });
    return { items: page.ratings, nextPageToken: page.nextPageToken };
  };
  return (
    <PagedList
      key={`${game.name}/${group}`}
      load={load}
      empty={t("compete.ratings.nobody_has_a_game", { game: game.title })}
    >
      {(ratings) => (
        <ol class="ratings-list" aria-label={t("compete.ratings.game_ratings", { game: game.title })}>
          {ratings.map((rating, index) => (
            <Row key={index} rating={rating} place={index + 1} mine={rating.player?.id === reader.id} />
          ))}
        </ol>
      )}
    </PagedList>
  );
}

function Row({ rating, place, mine }: { rating: Rating; place: number; mine: boolean }) {
  return (
    <li>
      <a class={mine ? "mine" : undefined} href={`/ratings?player=${rating.player?.id}`}>
        <span class="ratings-place">{place}</span>
        <Avatar player={rating.player} />
        <span class="grow">
          <strong class="truncate">{rating.player?.name}</strong>
          <small>
            {mine && `${t("compete.ratings.you")} · `}
            {t("compete.ratings.matches_2", { count: rating.matches })}
          </small>
        </span>
        <span class="ratings-figure">
          <strong>{Math.round(rating.rating)}</strong>
          <small>
            <bdi dir="ltr">± {Math.round(2 * rating.deviation)}</bdi>
          </small>
        </span>
      </a>
    </li>
  );
}
