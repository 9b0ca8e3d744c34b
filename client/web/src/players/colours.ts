// A player's colour. In a room it goes by their seat, so that no two are the same.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Player } from "../generated/parlour/v1/player_pb";
import type { Seat } from "../generated/parlour/v1/room_pb";
import { toneOf, TONES } from "../ui/tone";

/** The seats of the room that is on show. */
export const SeatsContext = createContext<readonly Seat[]>([]);

/** Turning by this angle puts each new hue in the widest gap between the earlier ones. */
const GOLDEN_ANGLE = 137.5;

/** Seats beyond the named tones get paler colours. */
export function useColour(player: Player | undefined): { tone: string; style?: Record<string, string> } {
  const colour = useContext(SeatsContext).find((seat) => seat.player?.id === player?.id)?.colour;
  const named = colour === undefined ? toneOf(player?.id ?? "") : TONES[colour];
  if (named) return { tone: `tone-${named}` };
  const hue = (colour ?? 0) * GOLDEN_ANGLE;
  return {
    tone: "",
    style: {
      "--accent": `hsl(${hue} 70% 78%)`,
      "--accent-edge": `hsl(${hue} 50% 55%)`,
      "--on-accent": "#100b22",
    },
  };
}
