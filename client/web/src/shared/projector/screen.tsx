// The frame of the projector's screen, and the choice of what it shows.
import { closingCause } from "../../api/causes";
import { isPlaying } from "../../api/room_facts";
import type { RoomSession } from "../../api/room_session";
import { gameOf } from "../../games/catalogue";
import { GameBadge } from "../../games/game_badge";
import { RoomPhase } from "../../generated/parlour/v1/room_pb";
import { SeatsContext } from "../../players/colours";
import { t } from "../../ui/messages";
import { useTitle } from "../../ui/page";
import { OwnerNotice } from "../rooms/owner_notice";
import { Controls } from "./controls";
import { SmallInvitation } from "./invitation";
import { Lobby } from "./lobby";
import { MatchOver } from "./match_over";
import "./projector.css";
import { Round, RoundOver } from "./round";
import { useSounds } from "./use_sounds";

export function Screen({ session }: { session: RoomSession }) {
  const room = session.room.value;
  const game = gameOf(room.config);
  const ended = session.connection.value === "ended";
  useTitle(t("shared.projector.room_code", { code: room.code }));
  useSounds(room);
  return (
    <div class={`screen banner tone-${game.tone}`}>
      <header class="screen-header">
        <GameBadge game={game} />
        <div class="grow">
          <h1>{game.title}</h1>
          <p class="muted">
            {isPlaying(room)
              ? t("shared.projector.round_round_of_rounds", {
                  round: room.matchRound,
                  rounds: room.matchRounds,
                })
              : room.config && game.summary(room.config).join(" · ")}
          </p>
        </div>
        <div role="status">
          {session.connection.value === "reconnecting" && (
            <p class="notice bad row">
              <span class="spinner" aria-hidden="true" /> {t("shared.projector.reconnecting")}
            </p>
          )}
        </div>
        <Controls />
        {room.phase !== RoomPhase.LOBBY && !ended && <SmallInvitation room={room} />}
      </header>
      {!ended && <OwnerNotice session={session} />}
      <SeatsContext.Provider value={room.seats}>
        {ended ? <Ended session={session} /> : <Scene session={session} />}
      </SeatsContext.Provider>
    </div>
  );
}

function Scene({ session }: { session: RoomSession }) {
  const room = session.room.value;
  switch (room.phase) {
    case RoomPhase.LOBBY:
      return <Lobby room={room} deadline={session.deadline.value} />;
    case RoomPhase.ROUND:
      return <Round room={room} deadline={session.deadline.value} />;
    case RoomPhase.BETWEEN_ROUNDS:
      return <RoundOver room={room} events={session.events.value} deadline={session.deadline.value} />;
    case RoomPhase.MATCH_OVER:
      return <MatchOver room={room} events={session.events.value} />;
    default:
      return <Ended session={session} />;
  }
}

function Ended({ session }: { session: RoomSession }) {
  const failure = session.failure.value;
  return (
    <main class="screen-ended screen-panel stack centre">
      <h2 class="screen-headline">
        {failure ? t("shared.projector.this_screen_is_out") : t("shared.projector.this_room_has_closed")}
      </h2>
      <p>{failure?.message ?? closingCause(session.events.value)}</p>
      <a href="/">{t("shared.projector.go_to_the_start")}</a>
    </main>
  );
}
