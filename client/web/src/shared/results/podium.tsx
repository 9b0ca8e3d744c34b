// The top three of a match, and whoever is level with them. It is sized in em, and is not drawn if nobody won.
import { Crown } from "lucide-preact";
import type { MatchResult } from "../../generated/parlour/v1/room_pb";
import { Avatar } from "../../players/avatar";
import { Confetti } from "../../ui/confetti";
import { t } from "../../ui/messages";
import { listNames, ordinal } from "../../ui/words";
import "./podium.css";
import { placeOf, ranked } from "./standing";

const STEPS = 3;
export function Podium({ result }: { result: MatchResult }) {
  const { winners } = result;
  if (winners.length === 0) return null;
  const scores = ranked(result);
  const shown = scores.slice(0, STEPS);
  const lastPlace = Math.max(...shown.map((score) => placeOf(result, score)));
  const leftOut = scores
    .slice(STEPS)
    .filter((score) => score.points > 0 && placeOf(result, score) === lastPlace);
  return (
    <div class="podium">
      <Confetti />
      <ol aria-label={t("shared.results.podium")}>
        {shown.map((score) => {
          const { player, points } = score;
          const place = placeOf(result, score);
          const won = winners.some(({ id }) => id === player?.id);
          return (
            <li key={player?.id} class={`place-${place} ${won ? "won" : ""}`}>
              {won && <Crown class="podium-crown" />}
              <Avatar player={player} />
              <b class="truncate">{player?.name}</b>
              <div class="podium-step">
                <strong>{ordinal(place)}</strong>
                {t("shared.results.points", { count: points })}
              </div>
            </li>
          );
        })}
      </ol>
      {leftOut.length > 0 && (
        <p class="podium-level">
          {t("shared.results.also_place_names", {
            place: ordinal(lastPlace),
            names: listNames(leftOut.map(({ player }) => player?.name ?? "")),
          })}
        </p>
      )}
    </div>
  );
}
