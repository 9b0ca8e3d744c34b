// Finds and names the players in a game's lists.
import type { Player } from "../../generated/parlour/v1/player_pb";
import { Presence, type Room } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";
import { listNames } from "../../ui/words";

interface OfPlayer {
  player?: Player;
}

export function entryOf<T extends OfPlayer>(entries: readonly T[], id: string | undefined): T | undefined {
  return id === undefined ? undefined : entries.find(({ player }) => player?.id === id);
}

/** An absent setter or thinker is the house. */
export function nameOf(player: Player | undefined): string {
  return player?.name ?? t("games.parts.the_house");
}

export function awaitedNames(entries: readonly OfPlayer[]): string {
  return listNames(entries.map(({ player }) => nameOf(player))) || t("games.parts.the_others");
}

export function waitingFor(entries: readonly OfPlayer[]): string {
  return entries.length === 0
    ? t("games.parts.waiting_for_the_others")
    : t("games.parts.waiting_for_names", { names: awaitedNames(entries) });
}

/** One list for each player, in the order in which they first appear. */
export function byPlayer<T extends OfPlayer>(entries: readonly T[]): [T, ...T[]][] {
  const groups = new Map<string | undefined, [T, ...T[]]>();
  for (const entry of entries) {
    const group = groups.get(entry.player?.id);
    if (group) group.push(entry);
    else groups.set(entry.player?.id, [entry]);
  }
  return [...groups.values()];
}

/** Whom a room with reserved seats is waiting for. */
export function awaitedText(room: Room, you?: string): string {
  const others = room.seats.filter(({ player }) => player?.id !== you);
  const missing = others.filter(({ presence }) => presence !== Presence.HERE);
  return others.length === 0 ? t("games.parts.get_ready") : waitingFor(missing.length > 0 ? missing : others);
}
