// Magic lists as cards, and the thinker's answers to them.
import { Check, X } from "lucide-preact";
import { t } from "../../ui/messages";
import "./number.css";

export interface ShownList {
  numbers: readonly number[];
  answer?: boolean;
}

interface ListCardProps {
  list: ShownList;
  /** Counts from 1. */
  place: number;
  /** Leaves room for a keypad. */
  compact?: boolean;
  /** The thinker's number, once it is known. */
  secret?: number;
  lie?: boolean;
}

export function ListCard({ list: { numbers, answer }, place, compact, secret, lie }: ListCardProps) {
  const roomy = numbers.length <= (compact ? 4 : 16);
  return (
    <div class={`magic-list ${roomy ? "roomy" : numbers.length > 32 ? "long" : ""}`} data-answer={answer}>
      <div class="row spread magic-list-head">
        <b class="grow">{t("games.number.list_place", { place })}</b>
        {lie && <span class="magic-list-lie">{t("games.number.the_lie")}</span>}
        {answer !== undefined && <Answer answer={answer} />}
      </div>
      <ul dir="ltr" aria-label={t("games.number.numbers_in_list_place", { place })}>
        {numbers.map((number) => (
          <li key={number}>{number === secret ? <mark>{number}</mark> : number}</li>
        ))}
      </ul>
    </div>
  );
}

function Answer({ answer }: { answer: boolean }) {
  return (
    <span class={`chip ${answer ? "good" : "bad"}`}>
      {answer ? <Check /> : <X />} {answer ? t("games.number.yes") : t("games.number.no")}
    </span>
  );
}

interface AnswerStripProps {
  lists: readonly ShownList[];
  count: number;
  /** The place of the list on show. */
  current: number;
  /** If present, an earlier list can be shown again. */
  onPick?: (place: number) => void;
}

/** Each list's first number and answer, with blanks for the lists to come. */
export function AnswerStrip({ lists, count, current, onPick }: AnswerStripProps) {
  return (
    <ol class="answer-strip" aria-label={t("games.number.answers_so_far")}>
      {Array.from({ length: count }, (_, index) => {
        const list = lists[index];
        if (!list) return <li key={index} aria-hidden="true" />;
        const said =
          list.answer === undefined ? "?" : list.answer ? t("games.number.yes") : t("games.number.no");
        const label = t("games.number.list_place_from_first", {
          place: index + 1,
          first: list.numbers[0],
          answer: list.answer ?? "none",
        });
        const face = (
          <>
            <span dir="ltr">{list.numbers[0]}…</span>
            <b>{said}</b>
          </>
        );
        return (
          <li key={index} data-answer={list.answer ?? "none"} aria-current={index + 1 === current}>
            {onPick ? (
              <button type="button" aria-label={label} onClick={() => onPick(index + 1)}>
                {face}
              </button>
            ) : (
              <div role="img" aria-label={label}>
                {face}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
