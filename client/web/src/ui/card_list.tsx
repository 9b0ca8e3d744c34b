// A list of rows on a card, under a heading. An empty list is not shown.
import type { ComponentChildren } from "preact";

export function CardList({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="room-list card link-list" aria-label={title}>
        {children}
      </ul>
    </section>
  );
}
