// The line that says what to do, or whom the room awaits.
import { isArranged, isPlaying, isQuickMatch, isSolo, isTraining } from "../../api/room_facts";
import type { Status } from "../../games/game_ui";
import { awaitedText } from "../../games/parts/players";
import { RoomPhase } from "../../generated/parlour/v1/room_pb";
import { describeWinners } from "../../shared/results/standing";
import { t } from "../../ui/messages";
import type { RoomState } from "./room_context";

function lobbyText({ room, isHost, isSeated, sharers, you }: RoomState): string {
  if (isArranged(room)) return awaitedText(room, you);
  if (sharers) return t("room.play.start_when_everyone_is");
  if (room.timeLeftMs !== undefined) return t("room.play.get_ready_the_match");
  if (isQuickMatch(room) && room.match === 0) return t("room.play.waiting_for_another_player");
  if (!isHost) {
    const name = room.host?.name;
    return isSeated
      ? t("room.play.youre_in_waiting_for", { name })
      : t("room.play.youre_watching_waiting_for", { name });
  }
  if (room.seats.length <= (isSeated ? 1 : 0)) return t("room.play.invite_some_players_or");
  return t("room.play.start_when_everyone_is_here");
}

function whatIsNext({ room, isHost }: RoomState): string {
  if (isTraining(room)) return t("room.play.go_on_when_you");
  if (!room.config?.waitForHost) return t("room.play.round_round_is_next", { round: room.matchRound + 1 });
  return isHost
    ? t("room.play.the_results_stay_up")
    : t("room.play.the_results_stay_up_until", { name: room.host?.name });
}

function betweenRoundsText(state: RoomState): string {
  const points = state.room.roundResult?.scores.find(({ player }) => player?.id === state.you)?.points;
  const next = whatIsNext(state);
  return points ? `${t("room.play.you_scored_points_2", { points })} ${next}` : next;
}

export function roomStatus(state: RoomState): Status {
  const { room, game, login, isHost, isSeated } = state;
  const passive = (text: string) => ({ text, active: false });
  if (room.paused && isPlaying(room)) {
    if (isSolo(room)) return passive(t("room.play.paused_while_you_were"));
    return passive(
      isHost
        ? t("room.play.paused_resume_when_you")
        : t("room.play.paused_waiting_for_name", { name: room.host?.name }),
    );
  }
  switch (room.phase) {
    case RoomPhase.ROUND: {
      const status = game.status(room, login.id);
      const isLate = isSeated && !status.active && !game.progress(room, login.id);
      return isLate ? passive(t("room.play.youre_in_you_play")) : status;
    }
    case RoomPhase.BETWEEN_ROUNDS:
      return passive(betweenRoundsText(state));
    case RoomPhase.MATCH_OVER:
      return passive(describeWinners(room.matchResult, state.you));
    default:
      return passive(lobbyText(state));
  }
}
