// The stage during a round, and the result in the pause after it.
import { Play } from "lucide-preact";
import { isTraining } from "../../api/room_facts";
import { useKeys } from "../../games/parts/use_keys";
import { RoundSummary } from "../../shared/results/round_summary";
import { Button } from "../../ui/button";
import { useCommand } from "../../ui/hooks/use_command";
import { lazyPart } from "../../ui/lazy_page";
import { t } from "../../ui/messages";
import { useRoom } from "./room_context";
import { useLeave } from "./use_leave";

const ClassView = lazyPart(async () => (await import("./class_view")).ClassView);

export function Round() {
  const { room, game, session, login, isSeated, isHost } = useRoom();
  return (
    <fieldset key={`${room.round}/${login.id}`} class="stage" disabled={room.paused} aria-label={game.title}>
      <div class="stage-content">
        {isHost && !isSeated && !game.status(room, login.id).active && <ClassView />}
        {isSeated || isHost ? (
          <game.Stage
            room={room}
            me={login.id}
            events={session.events.value}
            move={(move) => session.move(move, room)}
          />
        ) : (
          <game.PublicStage room={room} />
        )}
      </div>
    </fieldset>
  );
}

export function LatestResult({ title }: { title: string }) {
  const { room, rounds, you } = useRoom();
  const round = rounds.find(({ result }) => result.round === room.round);
  if (!round) return null;
  return (
    <section class="card stack">
      <h2 class="centre">{title}</h2>
      <RoundSummary round={{ ...round, me: you }} />
    </section>
  );
}

function StopTraining() {
  const leave = useLeave();
  const { busy, run } = useCommand();
  return (
    <Button busy={busy} onClick={() => run(leave)}>
      {t("room.play.stop_and_see_my")}
    </Button>
  );
}

export function BetweenRounds() {
  const { room, commands, isHost } = useRoom();
  const { busy, run } = useCommand();
  const waits = room.config?.waitForHost;
  const area = useKeys<HTMLDivElement>((key) => {
    if (key !== "Enter" || !isTraining(room)) return false;
    if (!busy) run(commands.endRound);
    return true;
  });
  return (
    <>
      <div ref={area} hidden />
      <LatestResult title={t("room.play.round_round", { round: room.matchRound })} />
      {(isHost || isTraining(room)) && !room.paused && (
        <Button
          variant={waits ? "primary" : "secondary"}
          class={waits ? "large in-reach" : undefined}
          busy={busy}
          onClick={() => run(commands.endRound)}
        >
          <Play />{" "}
          {isTraining(room)
            ? t("room.play.next")
            : waits
              ? t("room.play.next_round")
              : t("room.play.next_round_now")}
        </Button>
      )}
      {isTraining(room) && <StopTraining />}
    </>
  );
}
