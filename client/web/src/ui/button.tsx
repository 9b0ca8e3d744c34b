// A button. A link takes the same look from the same classes, such as "button primary".
import type { JSX } from "preact";

type ButtonProps = Omit<JSX.IntrinsicElements["button"], "class" | "size"> & {
  variant?: "primary" | "secondary" | "quiet" | "danger";
  size?: "large" | "small" | "icon";
  /** Its action is under way. It ignores presses, but keeps the focus. */
  busy?: boolean;
  class?: string;
};

export function Button({ variant = "secondary", size, busy, class: extra, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={["button", variant, size, extra].filter(Boolean).join(" ")}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}
