// A player's initial in their colour. It is decorative, so their name must be beside it.
import { Bot } from "lucide-preact";
import type { Player } from "../generated/parlour/v1/player_pb";
import { toneOf } from "../ui/tone";

export function Avatar({ player }: { player: Player | undefined }) {
  const [initial = "?"] = player?.name ?? "";
  return (
    <span class={`avatar tone-${toneOf(player?.id ?? "")}`} aria-hidden="true">
      {player?.botLevel ? <Bot /> : initial.toUpperCase()}
    </span>
  );
}
