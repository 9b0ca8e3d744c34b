// How a recorded match stood after one of its events.
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { Player } from "../../generated/parlour/v1/player_pb";
import type { RoundResult } from "../../generated/parlour/v1/room_pb";
import { t } from "../../ui/messages";

export interface Position {
  title: string;
  /** The events of the current round so far. */
  events: Event[];
  /** Present once that round has ended. */
  result?: RoundResult;
  /** Highest first. */
  totals: { player: Player; points: number }[];
}

export function positionAt(events: Event[], step: number): Position {
  const position: Position = { title: t("room.replay.the_start"), events: [], totals: [] };
  const award = (player: Player | undefined, points: number) => {
    const total = position.totals.find((total) => total.player.id === player?.id);
    if (total) total.points += points;
    else if (player) position.totals.push({ player, points });
  };
  // The first step already says who played.
  const opening = events.find(({ kind }) => kind.case === "roundStarted")?.kind;
  if (opening?.case === "roundStarted") for (const player of opening.value.players) award(player, 0);
  for (const event of events.slice(0, step + 1)) {
    const { kind } = event;
    if (kind.case === "roundStarted") {
      position.title = t("room.replay.round_round_of_total_2", {
        round: kind.value.matchRound,
        total: kind.value.matchRounds,
      });
      position.events = [];
      position.result = undefined;
      for (const player of kind.value.players) award(player, 0);
    } else if (kind.case === "roundEnded") {
      position.result = kind.value;
      for (const { player, points } of kind.value.scores) award(player, points);
    }
    position.events.push(event);
  }
  position.totals.sort((one, other) => other.points - one.points);
  return position;
}

/** The steps that skipping stops at: the two ends of the match, and each round's result. */
export function landmarks(events: Event[]): number[] {
  const results = events.flatMap(({ kind }, step) => (kind.case === "roundEnded" ? [step] : []));
  return [0, ...results, events.length - 1];
}
