// Short messages within a page.
import type { ComponentChildren } from "preact";

export function ErrorNotice({ failure }: { failure: { message: string; reason?: string } | undefined }) {
  if (!failure) return null;
  // A repeated guess has cost nothing, so it is pointed out gently.
  const gentle = failure.reason === "ALREADY_TRIED";
  return (
    <p class={gentle ? "notice" : "notice bad"} role={gentle ? "status" : "alert"}>
      {failure.message}
    </p>
  );
}

export function Waiting({ children }: { children: ComponentChildren }) {
  return (
    <p class="waiting" role="status">
      <span class="spinner" aria-hidden="true" />
      {children}
    </p>
  );
}
