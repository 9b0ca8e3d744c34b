// The line that says what to do, or whom the room awaits.
import { isPlaying } from "../../api/phase";
import type { Status } from "../../games/game_ui";
import { RoomPhase } from "../../generated/parlour/v1/room_pb";
import { listNames } from "../../ui/words";
import type { RoomState } from "./room_context";

function lobbyText({ room, isHost, isSeated }: RoomState): string {
  if (room.timeLeftMs !== undefined) return "Get ready: the match is about to start";
  if (room.quickMatch && room.match === 0) return "Waiting for another player";
  if (!isHost)
    return `${isSeated ? "You’re in!" : "You’re watching."} Waiting for ${room.host?.name} to start`;
  if (room.seats.length <= (isSeated ? 1 : 0)) return "Invite some players, or add a bot";
  return "Start when everyone is here";
}

function winnersText({ room, login }: RoomState): string {
  const winners = room.matchResult?.winners ?? [];
  const others = winners.filter(({ id }) => id !== login.id).map(({ name }) => name);
  const names = others.length < winners.length ? ["You", ...others] : others;
  if (names.length === 0) return "The match is over";
  if (names.length > 1) return `${listNames(names)} share the win!`;
  return others.length === 0 ? "You win!" : `${names[0]} wins!`;
}

function betweenRoundsText({ room, login }: RoomState): string {
  const points = room.roundResult?.scores.find(({ player }) => player?.id === login.id)?.points;
  return `${points ? `You scored ${points}!` : "Round over."} Round ${room.matchRound + 1} is next`;
}

export function roomStatus(state: RoomState): Status {
  const { room, game, login, isHost } = state;
  const passive = (text: string) => ({ text, active: false });
  if (room.paused && isPlaying(room)) {
    return passive(isHost ? "Paused. Resume when you are ready" : `Paused. Waiting for ${room.host?.name}`);
  }
  switch (room.phase) {
    case RoomPhase.ROUND:
      return game.status(room, login.id);
    case RoomPhase.BETWEEN_ROUNDS:
      return passive(betweenRoundsText(state));
    case RoomPhase.MATCH_OVER:
      return passive(winnersText(state));
    default:
      return passive(lobbyText(state));
  }
}
