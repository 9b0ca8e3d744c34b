// One game's ratings, best first. Each row leads to that player's matches.
import type { GameUi } from "../../games/game_ui";
import type { Rating } from "../../generated/parlour/v1/rating_service_pb";
import { Avatar } from "../../players/avatar";
import type { Reader } from "../../players/with_reader";
import { PagedList } from "../../ui/paged_list";
import { plural } from "../../ui/words";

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
      empty={`Nobody has a ${game.title} rating yet. Play a friend to get one.`}
    >
      {(ratings) => (
        <ol class="ratings-list" aria-label={`${game.title} ratings`}>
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
            {mine && "You · "}
            {plural(rating.matches, "match", "matches")}
          </small>
        </span>
        <span class="ratings-figure">
          <strong>{Math.round(rating.rating)}</strong>
          <small>± {Math.round(2 * rating.deviation)}</small>
        </span>
      </a>
    </li>
  );
}
