// The number of a finished round, everyone's guesses, and how the lists gave it away.
import type { Event } from "../../generated/parlour/v1/event_pb";
import type { NumberReveal } from "../../generated/parlour/v1/number_pb";
import { t } from "../../ui/messages";
import { formatNumber } from "../../ui/words";
import type { RevealProps } from "../game_ui";
import { byPlayer } from "../parts/players";
import { Results, type ResultRow } from "../parts/results";
import { Hints } from "./hints";
import { ListCard, type ShownList } from "./list_card";
import { optionsOf, usesLists } from "./round";
import { Sum } from "./sum";

export function Reveal(round: RevealProps) {
  const { result, config, events } = round;
  if (result.reveal.case !== "number") return null;
  const reveal = result.reveal.value;
  const rows = byPlayer(reveal.guesses).map((guesses): ResultRow => {
    const [{ player, value }] = guesses;
    const succeeded = guesses.some((guess) => guess.value === reveal.number);
    if (usesLists(config)) return { player, succeeded, outcome: t("games.number.guessed_value", { value }) };
    const count = guessesMade(events, player?.id);
    const outcome = succeeded
      ? t("games.number.found_in_count", { count })
      : t("games.number.not_found_after_guesses", { count });
    return { player, succeeded, outcome, details: <Hints guesses={guesses} /> };
  });
  return (
    <div class="game-columns centred">
      <div class="stack tight centre">
        <p class="eyebrow">{t("games.number.the_number_was")}</p>
        <p class="game-figure">{formatNumber(reveal.number)}</p>
        {usesLists(config) && (
          <Explanation reveal={reveal} lists={listsIn(events)} mayLie={Boolean(optionsOf(config).lies)} />
        )}
      </div>
      <Results round={round} rows={rows} />
    </div>
  );
}

/** The reveal holds only a player's latest guesses, but each guess has an event. */
function guessesMade(events: readonly Event[], playerId: string | undefined): number {
  return events.filter(
    ({ kind, player }) =>
      kind.case === "number" && kind.value.kind.case === "guessed" && player?.id === playerId,
  ).length;
}

/** A list may be shown and answered more than once, if an answer was undone. The last time counts. */
function listsIn(events: readonly Event[]): ShownList[] {
  const lists: ShownList[] = [];
  for (const event of events) {
    const step = event.kind.case === "number" ? event.kind.value.kind : undefined;
    if (step?.case === "listShown") lists[step.value.list - 1] = { numbers: step.value.numbers };
    if (step?.case !== "listAnswered" && step?.case !== "undone") continue;
    const list = lists[step.value.list - 1];
    if (list) list.answer = step.case === "listAnswered" ? step.value.inList : undefined;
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
  if (!mayLie) return <Sum reveal={reveal} />;
  if (reveal.lie === undefined) return <p class="muted">{t("games.number.every_answer_was_true")}</p>;
  const list = lists[reveal.lie - 1];
  return (
    <>
      <p class="muted">{t("games.number.the_answer_to_list", { place: reveal.lie })}</p>
      <div class="game-controls">
        {list && <ListCard list={list} place={reveal.lie} secret={reveal.number} compact lie />}
      </div>
    </>
  );
}
