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
    return isLive(tournament, pairing)
      ? t("compete.tournament.in_play")
      : t("compete.tournament.not_finished");
  if (sides.length < 2) return t("compete.tournament.bye");
  const forfeit = sides.some(({ forfeited }) => forfeited);
  if (winner) {
    if (corrected) return t("compete.tournament.name_won_by_the", { name: winner });
    if (walkover) return t("compete.tournament.name_won_by_walkover", { name: winner });
    if (byTieBreak) return t("compete.tournament.level_on_points_name", { name: winner });
    return forfeit
      ? t("compete.tournament.name_won_by_forfeit", { name: winner })
      : t("compete.tournament.name_won", { name: winner });
  }
  const drawn = result === PairingResult.DRAW;
  if (corrected)
    return drawn ? t("compete.tournament.drawn_by_the_organisers") : t("compete.tournament.both_lost_by_the");
  if (walkover) return t("compete.tournament.neither_came");
  if (forfeit)
    return drawn ? t("compete.tournament.drawn_by_forfeit") : t("compete.tournament.both_lost_by_forfeit");
  return drawn ? t("compete.tournament.drawn") : t("compete.tournament.both_lost");
}

/** Explains the signs that the matches' cards have, if any. */
export function describeSigns({ rounds }: Tournament): string {
  const pairings = rounds.flatMap((round) => round.pairings);
  const isForfeit = ({ played, corrected, sides }: Pairing) =>
    played && !corrected && sides.some(({ forfeited }) => forfeited);
  return [
    pairings.some(({ corrected }) => corrected) && `* ${t("compete.tournament.corrected_by_the_organiser")}`,
    pairings.some(isForfeit) && `† ${t("compete.tournament.forfeited")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Line({ name, state, figure }: { name?: string; state: string; figure?: string }) {
  return (
    <span class={`match-line ${state}`}>
      <span class="truncate grow">
        <bdi>{name}</bdi>
      </span>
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
        <Line name={t("compete.tournament.bye")} state="bye" />
      </div>
    );
  }
  const figureOf = (side: number) => {
    if (pairing.walkover) return side === winningSide(pairing) ? t("compete.tournament.w_o") : "–";
    const points = hasPoints(pairing) ? String(pairing.sides[side]?.points) : "";
    return points + (pairing.corrected ? "*" : pairing.sides[side]?.forfeited ? "†" : "");
  };
  const lineOf = (side: number) => (
    <Line name={players[side]?.name} state={stateOf(side)} figure={figureOf(side)} />
  );
  return (
    <button type="button" class={live ? "match live" : "match"} onClick={() => onOpen(place)}>
      {lineOf(0)}
      <span class="visually-hidden">{t("compete.tournament.v")}</span>
      {lineOf(1)}
      <span class="visually-hidden">{describeResult(tournament, pairing)}</span>
    </button>
  );
}
