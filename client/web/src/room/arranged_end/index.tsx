// What follows the match in a room that the server made: the result, and the way on.
import { Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { closingCause } from "../../api/causes";
import { forgetPlace } from "../../api/places";
import { entryOf } from "../../games/parts/players";
import { playSound } from "../../games/parts/sound";
import { Podium } from "../../shared/results/podium";
import { describeWinners } from "../../shared/results/standing";
import { Clock } from "../../shared/rooms/clock";
import { savedChoices, startTraining } from "../../shared/training/choices";
import { DailyCard } from "../../shared/training/daily_card";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { t } from "../../ui/messages";
import { navigate, tournamentPath } from "../../ui/navigation";
import { Page } from "../../ui/page";
import { listNames } from "../../ui/words";
import { PastRounds } from "../play/past_rounds";
import { RatingChange } from "../play/rating_change";
import { useRoom } from "../play/room_context";
import { LatestResult } from "../play/round";
import { HomeworkEnd } from "./homework_end";

const RESULT_MS = 6000;

function TournamentEnd({ code }: { code: string }) {
  const { room, game, you, session } = useRoom();
  const cause = closingCause(session.events.value);
  const result = room.matchResult;
  const [shownAt] = useState(Date.now);
  const goBack = () => navigate(tournamentPath(code), { replace: true });
  useEffect(() => {
    if (result) playSound("win");
    const timer = setTimeout(goBack, RESULT_MS);
    return () => clearTimeout(timer);
  }, []);
  // The tournament decides a level match, by its own tie-break.
  const level = result && result.winners.length !== 1;
  const stopped = result?.endedEarly && result.forfeited.length === 0;
  return (
    <Page
      title={
        stopped
          ? t("room.arranged_end.the_match_was_stopped")
          : level
            ? t("room.arranged_end.level_on_points")
            : describeWinners(result, you)
      }
      lead={result && !result.endedEarly ? level && t("room.arranged_end.the_tournaments_page_has") : cause}
      tone={game.tone}
    >
      {result && result.winners.length > 0 && !stopped && (
        <section class="card stack" aria-label={t("room.arranged_end.final_scores")}>
          <Podium result={result} />
          {result.forfeited.length > 0 && (
            <p class="muted centre">
              {t("room.arranged_end.names_forfeited", {
                count: result.forfeited.length,
                names: listNames(result.forfeited.map(({ name }) => name)),
              })}
            </p>
          )}
          <RatingChange result={result} />
        </section>
      )}
      <div class="stack tight">
        <Clock
          calm
          deadline={{ leftMs: RESULT_MS, totalMs: RESULT_MS, seenAt: shownAt, paused: false, step: "" }}
        />
        <Button variant="primary" onClick={goBack}>
          {t("room.arranged_end.back_to_the_tournament")}
        </Button>
      </div>
      <LatestResult title={t("room.arranged_end.the_last_round")} />
    </Page>
  );
}

function TrainingEnd() {
  const { room, game, login, rounds, session } = useRoom();
  const cause = closingCause(session.events.value);
  const { busy, run } = useCommand();
  const points = entryOf(room.matchResult?.scores ?? [], login.id)?.points ?? 0;
  const next = () => startTraining(login, { ...savedChoices(), game: game.name }, { replace: true });
  return (
    <Page
      title={
        room.matchResult ? t("room.arranged_end.set_complete") : t("room.arranged_end.this_set_has_ended")
      }
      lead={
        room.matchResult
          ? t("room.arranged_end.points_from_puzzles_keep", { points, puzzles: rounds.length })
          : cause
      }
      tone={game.tone}
    >
      <LatestResult title={t("room.arranged_end.round_round", { round: room.matchRound })} />
      <Button variant="primary" size="large" class="in-reach" busy={busy} onClick={() => run(next)}>
        <Play /> {t("room.arranged_end.next")}
      </Button>
      <a class="button" href="/train">
        {t("room.arranged_end.see_my_progress")}
      </a>
      <PastRounds />
    </Page>
  );
}

function DailyEnd() {
  const { game, login } = useRoom();
  return (
    <Page title={t("room.arranged_end.todays_puzzle")} tone={game.tone}>
      <LatestResult title={t("room.arranged_end.the_solution")} />
      <DailyCard game={game} login={login} justPlayed />
      <a class="button primary large" href="/daily">
        {t("room.arranged_end.all_of_todays_puzzles")}
      </a>
    </Page>
  );
}

export function ArrangedEnd() {
  const { room, login } = useRoom();
  // The place outlasts a reload, and no more, since the room's code may be given to another.
  useEffect(() => {
    scrollTo(0, 0);
    return () => forgetPlace(room.id, login);
  }, []);
  const purpose = room.arrangement?.purpose;
  if (purpose?.case === "tournament") return <TournamentEnd code={purpose.value} />;
  if (purpose?.case === "assignment") return <HomeworkEnd id={purpose.value} />;
  return purpose?.case === "training" ? <TrainingEnd /> : <DailyEnd />;
}
