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
  if (sharers) return t("Start when everyone is ready");
  if (room.timeLeftMs !== undefined) return t("Get ready: the match is about to start");
  if (isQuickMatch(room) && room.match === 0) return t("Waiting for another player");
  if (!isHost) {
    const name = room.host?.name;
    return isSeated
      ? t("You’re in! Waiting for {name} to start", { name })
      : t("You’re watching. Waiting for {name} to start", { name });
  }
  if (room.seats.length <= (isSeated ? 1 : 0)) return t("Invite some players, or add a bot");
  return t("Start when everyone is here");
}

function whatIsNext({ room, isHost }: RoomState): string {
  if (isTraining(room)) return t("Go on when you are ready");
  if (!room.config?.waitForHost) return t("Round {round} is next", { round: room.matchRound + 1 });
  return isHost
    ? t("The results stay up until you move on")
    : t("The results stay up until {name} moves on", { name: room.host?.name });
}

function betweenRoundsText(state: RoomState): string {
  const points = state.room.roundResult?.scores.find(({ player }) => player?.id === state.you)?.points;
  const next = whatIsNext(state);
  return points ? `${t("You scored {points}!", { points })} ${next}` : next;
}

export function roomStatus(state: RoomState): Status {
  const { room, game, login, isHost, isSeated } = state;
  const passive = (text: string) => ({ text, active: false });
  if (room.paused && isPlaying(room)) {
    if (isSolo(room)) return passive(t("Paused while you were away"));
    return passive(
      isHost
        ? t("Paused. Resume when you are ready")
        : t("Paused. Waiting for {name}", { name: room.host?.name }),
    );
  }
  switch (room.phase) {
    case RoomPhase.ROUND: {
      const status = game.status(room, login.id);
      const isLate = isSeated && !status.active && !game.progress(room, login.id);
      return isLate ? passive(t("You’re in! You play from the next round")) : status;
    }
    case RoomPhase.BETWEEN_ROUNDS:
      return passive(betweenRoundsText(state));
    case RoomPhase.MATCH_OVER:
      return passive(describeWinners(room.matchResult, state.you));
    default:
      return passive(lobbyText(state));
  }
}
