// A knockout as a tree. It is sized in em.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../ui/messages";
import { ComingMatch, Match, pairingAt, playersOf, winningSide, type MatchesProps } from "./match";
import { roundName } from "./wording";

interface ColumnProps extends MatchesProps {
  round: number;
  /** The indices of the round's pairings to show. */
  indices: number[];
  mirrored?: boolean;
}

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);

function Column({ round, indices, mirrored, ...props }: ColumnProps) {
  const { tournament } = props;
  const winnerOf = (index: number) => {
    const pairing = pairingAt(tournament, { round: round - 1, index });
    return pairing && playersOf(tournament, pairing)[winningSide(pairing) ?? -1]?.name;
  };
  const name = roundName(tournament, round);
  const classes = [
    "bracket-round",
    mirrored && "mirrored",
    round > tournament.rounds.length + 1 && "distant",
    round === tournament.plannedRounds && "final",
  ];
  return (
    <div class={classes.filter(Boolean).join(" ")}>
      <h3 class="eyebrow truncate">{name}</h3>
      <ol aria-label={name}>
        {indices.map((index) => (
          <li key={index}>
            {round <= tournament.rounds.length ? (
              <Match {...props} place={{ round, index }} />
            ) : (
              <ComingMatch names={[winnerOf(2 * index), winnerOf(2 * index + 1)]} />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

interface BracketProps extends MatchesProps {
  firstRound?: number;
  /** Its two halves come from either side and meet in the middle, which halves its height. */
  facing?: boolean;
}

export function Bracket({ firstRound = 1, facing, ...props }: BracketProps) {
  const last = props.tournament.plannedRounds;
  const column = (round: number, from: number, to: number) => {
    const count = 2 ** (last - round);
    const indices = range(from * count, to * count);
    return <Column key={`${round}/${from}`} {...props} round={round} indices={indices} mirrored={from > 0} />;
  };
  const early = range(firstRound, last);
  return (
    <div class={facing ? "bracket facing" : "bracket"}>
      {early.map((round) => column(round, 0, facing ? 0.5 : 1))}
      {column(last, 0, 1)}
      {facing && early.map((round) => column(round, 0.5, 1)).reverse()}
    </div>
  );
}

/** For a page: it scrolls sideways, and keeps the latest round in view. */
export function ScrollingBracket(props: MatchesProps) {
  const box = useRef<HTMLDivElement>(null);
  const latest = props.tournament.rounds.length;
  useLayoutEffect(() => {
    const column = box.current?.querySelectorAll<HTMLElement>(".bracket-round")[latest - 1];
    if (!box.current || !column) return;
    box.current.scrollLeft =
      document.dir === "rtl"
        ? column.offsetLeft
        : column.offsetLeft + column.offsetWidth - box.current.clientWidth;
  }, [latest]);
  return (
    <div
      ref={box}
      class="tournament-scroll"
      role="region"
      aria-label={t("compete.tournament.bracket")}
      tabIndex={0}
    >
      <Bracket {...props} />
    </div>
  );
}
