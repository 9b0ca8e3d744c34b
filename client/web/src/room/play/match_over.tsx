// The podium, the way to a rematch, and the last round's result.
import { entryOf } from "../../games/parts/players";
import type { MatchResult } from "../../generated/parlour/v1/room_pb";
import { MarkSheetButton } from "../../shared/results/mark_sheet";
import { Podium } from "../../shared/results/podium";
import { placeOf } from "../../shared/results/standing";
import { TeamTable } from "../../shared/results/teams";
import { isolated, rich, t } from "../../ui/messages";
import { AS_THIS_PLAYER, replayPath } from "../../ui/navigation";
import { ordinal } from "../../ui/words";
import { RatingChange } from "./rating_change";
import { Rematch } from "./rematch";
import { useRoom } from "./room_context";
import { LatestResult } from "./round";

function OwnPlace({ result, me }: { result: MatchResult; me?: string }) {
  const score = entryOf(result.scores, me);
  const { room } = useRoom();
  if (!score?.points || result.scores.length === 1) return null;
  // No child is told that they came near the bottom of their class.
  if (room.group && room.config?.forChildren && placeOf(result, score) > result.scores.length / 2)
    return null;
  return (
    <p class="notice centre">
      {t("room.play.you_came_place_of", {
        place: ordinal(placeOf(result, score)),
        total: result.scores.length,
      })}
    </p>
  );
}

const MOST_IN_SERIES = 4;

/** The matches that each has won in this room, once there has been more than one. */
function Series() {
  const { room } = useRoom();
  const seats = [...room.seats].sort((one, other) => other.wins - one.wins).slice(0, MOST_IN_SERIES);
  if (room.match < 2 || !seats[0]?.wins) return null;
  return (
    <p class="notice centre">
      <b>{t("room.play.series")}</b>{" "}
      {seats.map(({ player, wins }) => `${isolated(player?.name ?? "")} ${wins}`).join(", ")}
    </p>
  );
}

export function MatchOver() {
  const { room, login, you } = useRoom();
  return (
    <>
      <section class="card stack" aria-label={t("room.play.final_scores")}>
        <TeamTable teams={room.matchResult?.teams ?? []} />
        {room.matchResult && <Podium result={room.matchResult} />}
        {room.matchResult && <OwnPlace result={room.matchResult} me={you} />}
        <Series />
        {room.matchResult?.endedEarly && <p class="muted centre">{t("room.play.the_match_was_ended")}</p>}
        {room.matchResult?.forfeited.map(({ id, name }) => (
          <p key={id} class="muted centre">
            {rich("room.play.name_forfeited", { name: <bdi>{name}</bdi> })}
          </p>
        ))}
        {room.matchResult && <RatingChange result={room.matchResult} />}
        <Rematch />
        {room.inCharge && (
          <MarkSheetButton token={login.token} whose={{ case: "room", value: room.id }} match={room.match} />
        )}
      </section>
      <LatestResult title={t("room.play.the_last_round")} />
      <a class="button" href={replayPath(room.id, room.match)} {...AS_THIS_PLAYER}>
        {t("room.play.watch_the_replay")}
      </a>
    </>
  );
}
