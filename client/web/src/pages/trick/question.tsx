// One list, with yes and no.
import { useEffect, useRef } from "preact/hooks";
import { ListCard } from "../../games/number/list_card";
import { YesOrNo } from "../../games/number/yes_or_no";
import type { NumberView } from "../../generated/parlour/v1/number_pb";

interface QuestionProps {
  view: NumberView;
  busy: boolean;
  onAnswer: (inList: boolean) => void;
}

export function Question({ view, busy, onAnswer }: QuestionProps) {
  const shown = view.lists.length;
  const list = view.lists[shown - 1];
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader starts again from the top of each new list.
  useEffect(() => heading.current?.focus({ preventScroll: true }), [shown]);
  return (
    <section class="game-controls">
      <h2 class="centre" ref={heading} tabIndex={-1}>
        <span class="eyebrow trick-count">
          List {shown} of {view.listCount}
        </span>{" "}
        Is your number here?
      </h2>
      {list && <ListCard key={shown} list={list} place={shown} />}
      <YesOrNo busy={busy} onAnswer={onAnswer} />
    </section>
  );
}
