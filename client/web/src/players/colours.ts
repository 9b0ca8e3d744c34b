// A player's colour. In a room it goes by their seat, so that no two are the same.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Player } from "../generated/parlour/v1/player_pb";
import type { Seat } from "../generated/parlour/v1/room_pb";
import { toneOf, TONES } from "../ui/tone";

/** The seats of the room that is on show, if any. */
export const SeatsContext = createContext<readonly Seat[] | undefined>(undefined);

/** Turning by this angle puts each new hue in the widest gap between the earlier ones. */
const GOLDEN_ANGLE = 137.5;

/** Seats beyond the named tones get paler colours, and anybody in the room without a seat is grey. */
export function useColour(player: Player | undefined): { tone: string; style?: Record<string, string> } {
  const seats = useContext(SeatsContext);
  const colour = seats?.find((seat) => seat.player?.id === player?.id)?.colour;
  const named = seats ? TONES[colour ?? -1] : toneOf(player?.id ?? "");
  if (named) return { tone: `tone-${named}` };
  const shade = colour === undefined ? "0 0%" : `${colour * GOLDEN_ANGLE} 65%`;
  return {
    tone: "",
    style: {
      "--accent": `hsl(${shade} 78%)`,
      "--accent-edge": `hsl(${shade} 58%)`,
      "--on-accent": "#100b22",
    },
  };
}
