// One pairing as a small card, sized in em.
import { Check } from "lucide-preact";
import {
  PairingResult,
  TournamentPhase,
  type Pairing,
  type Tournament,
} from "../../generated/parlour/v1/tournament_service_pb";
import { t } from "../../ui/messages";

/** Where a pairing is in a tournament. `round` is from 1. */
export interface MatchPlace {
  round: number;
  index: number;
}

export interface MatchesProps {
  tournament: Tournament;
  /** The id of the player whose name is marked. */
  me?: string;
  onOpen: (place: MatchPlace) => void;
}

export function pairingAt({ rounds }: Tournament, { round, index }: MatchPlace): Pairing | undefined {
  return rounds[round - 1]?.pairings[index];
}

export function playersOf({ entrants }: Tournament, { sides }: Pairing) {
  return sides.map(({ entrant }) => entrants[entrant]?.player);
}

export function isLive({ phase }: Tournament, { result }: Pairing): boolean {
  return result === PairingResult.UNSPECIFIED && phase !== TournamentPhase.FINISHED;
}

/** It began, and so has points. */
export function hasPoints({ played, sides }: Pairing): boolean {
  return played || sides.some(({ points }) => points > 0);
}

/** The index of the side that won, if one did. */
export function winningSide({ result }: Pairing): number | undefined {
  return result === PairingResult.FIRST_WON ? 0 : result === PairingResult.SECOND_WON ? 1 : undefined;
}

export function describeResult(tournament: Tournament, pairing: Pairing): string {
  const { sides, result, walkover, corrected, byTieBreak } = pairing;
  const winner = playersOf(tournament, pairing)[winningSide(pairing) ?? -1]?.name;
  if (result === PairingResult.UNSPECIFIED)
    return isLive(tournament, pairing) ? t("In play") : t("Not finished");
  if (sides.length < 2) return t("Bye");
  const forfeit = sides.some(({ forfeited }) => forfeited);
  if (winner) {
    if (corrected) return t("{name} won, by the organiser’s decision", { name: winner });
    if (walkover) return t("{name} won by walkover", { name: winner });
    if (byTieBreak) return t("Level on points. {name} won on the tie-break", { name: winner });
    return forfeit ? t("{name} won by forfeit", { name: winner }) : t("{name} won", { name: winner });
  }
  const drawn = result === PairingResult.DRAW;
  if (corrected)
    return drawn ? t("Drawn, by the organiser’s decision") : t("Both lost, by the organiser’s decision");
  if (walkover) return t("Neither came");
  if (forfeit) return drawn ? t("Drawn by forfeit") : t("Both lost by forfeit");
  return drawn ? t("Drawn") : t("Both lost");
}

/** Explains the signs that the matches' cards have, if any. */
export function describeSigns({ rounds }: Tournament): string {
  const pairings = rounds.flatMap((round) => round.pairings);
  const isForfeit = ({ played, corrected, sides }: Pairing) =>
    played && !corrected && sides.some(({ forfeited }) => forfeited);
  return [
    pairings.some(({ corrected }) => corrected) && `* ${t("Corrected by the organiser")}`,
    pairings.some(isForfeit) && `† ${t("Forfeited")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Line({ name, state, figure }: { name?: string; state: string; figure?: string }) {
  return (
    <span class={`match-line ${state}`}>
      <bdi class="truncate grow">{name}</bdi>
      {state.includes("won") && <Check />}
      {figure && <span class="numeric">{figure}</span>}
    </span>
  );
}

/** A match that is not paired yet, with whoever is known to be in it. */
export function ComingMatch({ names }: { names: (string | undefined)[] }) {
  return (
    <div class="match coming">
      {names.map((name, index) => (
        <Line key={index} name={name} state="" />
      ))}
    </div>
  );
}

export function Match({ tournament, me, onOpen, place }: MatchesProps & { place: MatchPlace }) {
  const pairing = pairingAt(tournament, place);
  if (!pairing?.sides.length) return <ComingMatch names={["–", "–"]} />;
  const players = playersOf(tournament, pairing);
  const live = isLive(tournament, pairing);
  const stateOf = (side: number) => {
    const outcome =
      side === winningSide(pairing) ? "won" : live || pairing.result === PairingResult.DRAW ? "" : "lost";
    // Not for players.
    return players[side]?.id === me ? `${outcome} mine` : outcome;
  };
  if (players.length === 1) {
    return (
      <div class="match">
        <Line name={players[0]?.name} state={stateOf(0)} />
        <Line name={t("Bye")} state="bye" />
      </div>
    );
  }
  const figureOf = (side: number) => {
    if (pairing.walkover) return side === winningSide(pairing) ? t("w/o") : "–";
    const points = hasPoints(pairing) ? String(pairing.sides[side]?.points) : "";
    return points + (pairing.corrected ? "*" : pairing.sides[side]?.forfeited ? "†" : "");
  };
  const lineOf = (side: number) => (
    <Line name={players[side]?.name} state={stateOf(side)} figure={figureOf(side)} />
  );
  return (
    <button type="button" class={live ? "match live" : "match"} onClick={() => onOpen(place)}>
      {lineOf(0)}
      <span class="visually-hidden">{t("v")}</span>
      {lineOf(1)}
      <span class="visually-hidden">{describeResult(tournament, pairing)}</span>
    </button>
  );
}
