// The best three on steps, with the next few below. Equal scores share a place.
import { Crown } from "lucide-preact";
import type { Score } from "../../generated/parlour/v1/room_pb";
import { Avatar } from "../../ui/avatar";
import { plural } from "../../ui/words";

const STEPS = 3;
const MAX_SHOWN = 9;

/** The scores come highest first. */
export function Podium({ scores }: { scores: Score[] }) {
  const placeOf = (points: number) => scores.findIndex((score) => score.points === points) + 1;
  return (
    <>
      <ol class="screen-podium">
        {scores.slice(0, STEPS).map(({ player, points }) => (
          <li key={player?.id} class={`place-${placeOf(points)}`}>
            {placeOf(points) === 1 && points > 0 && <Crown class="screen-crown" aria-hidden="true" />}
            <Avatar player={player} />
            <strong class="truncate">{player?.name}</strong>
            <div class="screen-step">
              <span>{placeOf(points)}</span>
              {plural(points, "point")}
            </div>
          </li>
        ))}
      </ol>
      {scores.length > STEPS && (
        <ol class="row centre">
          {scores.slice(STEPS, MAX_SHOWN).map(({ player, points }) => (
            <li key={player?.id} class="chip">
              {placeOf(points)}. <bdi>{player?.name}</bdi> · {points}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
