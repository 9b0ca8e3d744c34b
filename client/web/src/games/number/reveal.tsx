// The number of a finished round, everyone's guesses, and how the lists gave it away.
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { NumberGuess, NumberReveal } from "../../generated/parlour/v1/number_pb";
import type { RevealProps } from "../game_ui";
import { Results, type ResultRow } from "../parts/results";
import { Hints } from "./hints";
import { ListCard, type ShownList } from "./list_card";
import { optionsOf, usesLists } from "./round";
import { countGuesses } from "./wording";

export function Reveal(round: RevealProps) {
  const { result, config, events } = round;
  if (result.reveal.case !== "number") return null;
  const reveal = result.reveal.value;
  const rows = byPlayer(reveal.guesses).map((guesses): ResultRow => {
    const [{ player, value }] = guesses;
    const succeeded = guesses.some((guess) => guess.value === reveal.number);
    if (usesLists(config)) return { player, succeeded, outcome: `Guessed ${value}` };
    const count = guessesMade(events, player?.id);
    const outcome = succeeded ? `Found in ${count}` : `Not found after ${countGuesses(count)}`;
    return { player, succeeded, outcome, details: <Hints guesses={guesses} /> };
  });
  return (
    <div class="game-columns centred">
      <div class="stack tight centre">
        <p class="eyebrow">The number was</p>
        <p class="game-figure">{reveal.number.toLocaleString("en")}</p>
        {usesLists(config) && (
          <Explanation reveal={reveal} lists={listsIn(events)} mayLie={Boolean(optionsOf(config).lies)} />
        )}
      </div>
      <Results round={round} rows={rows} />
    </div>
  );
}

function byPlayer(guesses: readonly NumberGuess[]) {
  const groups = new Map<string | undefined, [NumberGuess, ...NumberGuess[]]>();
  for (const guess of guesses) {
    const group = groups.get(guess.player?.id);
    if (group) group.push(guess);
    else groups.set(guess.player?.id, [guess]);
  }
  return [...groups.values()];
}

/** The reveal holds only a player's latest guesses, but each guess has an event. */
function guessesMade(events: readonly Event[], playerId: string | undefined): number {
  return events.filter(
    ({ kind, player }) =>
      kind.case === "number" && kind.value.kind.case === "guessed" && player?.id === playerId,
  ).length;
}

function listsIn(events: readonly Event[]): ShownList[] {
  const lists: ShownList[] = [];
  for (const event of events) {
    const step = event.kind.case === "number" ? event.kind.value.kind : undefined;
    if (step?.case === "listShown") lists.push({ numbers: step.value.numbers });
    const latest = lists[lists.length - 1];
    if (step?.case === "listAnswered" && latest) latest.answer = step.value.inList;
  }
  return lists;
}

function Explanation({
  reveal,
  lists,
  mayLie,
}: {
  reveal: NumberReveal;
  lists: ShownList[];
  mayLie: boolean;
}) {
  const terms = lists.filter(({ answer }) => answer).map(({ numbers }) => numbers[0] ?? 0);
  if (!mayLie) {
    const addsUp = terms.reduce((sum, term) => sum + term, 0) === reveal.number;
    return addsUp ? (
      <p class="muted">
        Add the first number of each yes list: <b class="number-sum">{terms.join(" + ")}</b>
      </p>
    ) : null;
  }
  if (reveal.lie === undefined) return <p class="muted">Every answer was true.</p>;
  const list = lists[reveal.lie - 1];
  return (
    <>
      <p class="muted">The answer to list {reveal.lie} was a lie.</p>
      <div class="game-controls">
        {list && <ListCard list={list} place={reveal.lie} secret={reveal.number} compact lie />}
      </div>
    </>
  );
}
