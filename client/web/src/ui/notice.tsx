// Short messages within a page.
import type { ComponentChildren } from "preact";

export function ErrorNotice({ failure }: { failure: { message: string } | undefined }) {
  return failure ? (
    <p class="notice bad" role="alert">
      {failure.message}
    </p>
  ) : null;
}

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <p class="waiting" role="status">
      <span class="spinner" aria-hidden="true" />
      {children}
    </p>
  );
}
