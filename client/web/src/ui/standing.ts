// Who won a match, and where everyone else came.
import type { MatchResult } from "../generated/parlour/v1/room_pb";
import { listNames } from "./words";

/** Players with equal points share a place. */
export function placeOf({ scores }: MatchResult, points: number): number {
  return 1 + scores.filter((score) => score.points > points).length;
}

export function describeWinners(result: MatchResult | undefined, me?: string): string {
  const winners = result?.winners ?? [];
  const others = winners.filter(({ id }) => id !== me).map(({ name }) => name);
  const names = others.length < winners.length ? ["You", ...others] : others;
  if (names.length === 0) return "The match is over";
  if (names.length > 1) return `${listNames(names)} share the win!`;
  return others.length === 0 ? "You win!" : `${names[0]} wins!`;
}
