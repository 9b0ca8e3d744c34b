// Marks arrivals and the turns of a match with sound.
import { useEffect } from "preact/hooks";
import { playSound } from "../../games/parts/sound";
import { RoomPhase, type Room } from "../../generated/parlour/v1/room_pb";

export function useSounds({ phase, round, seats }: Room): void {
  useEffect(() => {
    if (phase === RoomPhase.ROUND) playSound("turn");
    else if (phase === RoomPhase.BETWEEN_ROUNDS) playSound("good");
    else if (phase === RoomPhase.MATCH_OVER) playSound("win");
  }, [phase, round]);
  useEffect(() => playSound("tap"), [seats.length]);
}
