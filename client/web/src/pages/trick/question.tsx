// One list, with yes and no.
import { Check, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { NumberView } from "../../generated/parlour/v1/number_pb";
import { Button } from "../../ui/button";

interface QuestionProps {
  view: NumberView;
  busy: boolean;
  onAnswer: (inList: boolean) => void;
}

export function Question({ view, busy, onAnswer }: QuestionProps) {
  const shown = view.lists.length;
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader starts again from the top of each new list.
  useEffect(() => heading.current?.focus({ preventScroll: true }), [shown]);
  return (
    <section class="card stack">
      <h2 class="centre" ref={heading} tabIndex={-1}>
        <span class="eyebrow trick-count">
          List {shown} of {view.listCount}
        </span>{" "}
        Is your number here?
      </h2>
      <ul key={shown} class="trick-list" aria-label="Numbers in the list">
        {view.lists[shown - 1]?.numbers.map((number) => (
          <li key={number}>{number}</li>
        ))}
      </ul>
      <div class="trick-answers">
        <Button variant="primary" size="large" busy={busy} onClick={() => onAnswer(true)}>
          <Check /> Yes
        </Button>
        <Button size="large" busy={busy} onClick={() => onAnswer(false)}>
          <X /> No
        </Button>
      </div>
    </section>
  );
}
