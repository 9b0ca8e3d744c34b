// One list, with yes and no.
import { useEffect, useRef } from "preact/hooks";
import { ListCard } from "../../games/number/list_card";
import { YesOrNo } from "../../games/number/yes_or_no";
import { t } from "../../ui/messages";

interface QuestionProps {
  lists: number[][];
  /** Counts from 1. */
  shown: number;
  onAnswer: (inList: boolean) => void;
}

export function Question({ lists, shown, onAnswer }: QuestionProps) {
  const numbers = lists[shown - 1] ?? [];
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader starts again from the top of each new list.
  useEffect(() => heading.current?.focus({ preventScroll: true }), [shown]);
  return (
    <section class="game-controls">
      <h2 class="centre" ref={heading} tabIndex={-1}>
        <span class="eyebrow trick-count">
          {t("tools.trick.list_list_of_count", { list: shown, count: lists.length })}
        </span>{" "}
        {t("tools.trick.is_your_number_here")}
      </h2>
      <ListCard key={shown} list={{ numbers }} place={shown} />
      <YesOrNo list={shown} busy={false} onAnswer={onAnswer} />
    </section>
  );
}
