// Changes the names of the players in a message from the server.
import type { Player } from "../generated/parlour/v1/player_pb";
import { t } from "../ui/messages";

/** The message with new names for the players at any depth. What does not change is not copied. */
export function renamed<Value>(value: Value, newName: (player: Player) => string | undefined): Value {
  if (typeof value !== "object" || !value || value instanceof Uint8Array) return value;
  if ((value as Partial<Player>).$typeName === "parlour.v1.Player") {
    const player = value as Value & Player;
    const name = newName(player) ?? player.name;
    return name === player.name ? value : { ...value, name };
  }
  let copy = value;
  for (const key in value) {
    const part = renamed(value[key], newName);
    if (part === value[key]) continue;
    if (copy === value) copy = (Array.isArray(value) ? [...value] : { ...value }) as typeof value;
    copy[key] = part;
  }
  return copy;
}

// The server sends these in place of a name that is not shown. See server/room/naming.h.
// Not for players.
const STAND_INS = { removed: "A removed player", former: "A former player", unnamed: "Somebody" };

function translatedStandIn({ name }: Player): string | undefined {
  if (name === STAND_INS.removed) return t("api.a_removed_player");
  if (name === STAND_INS.former) return t("api.a_former_player");
  return name === STAND_INS.unnamed ? t("api.somebody") : undefined;
}

export function withTranslatedStandIns<Value>(message: Value): Value {
  return renamed(message, translatedStandIn);
}
