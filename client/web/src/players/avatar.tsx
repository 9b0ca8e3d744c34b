// A player's initial in their colour. It is decorative, so their name must be beside it.
import { Bot } from "lucide-preact";
import type { Player } from "../generated/parlour/v1/player_pb";
import { useColour } from "./colours";

export function Avatar({ player }: { player: Player | undefined }) {
  const [initial = "?"] = player?.name ?? "";
  const { tone, style } = useColour(player);
  return (
    <span class={`avatar ${tone}`} style={style} aria-hidden="true">
      {player?.botLevel ? <Bot /> : initial.toUpperCase()}
    </span>
  );
}
