// A combination in its windows, alone or on a large padlock.
import { t } from "../../ui/messages";
import "./lock.css";

interface WindowsProps {
  length: number;
  /** The windows beyond these are empty. */
  faces: readonly (number | string)[];
  /** Marks the window that is filled next. */
  cursor?: number;
  label?: string;
}

export function Windows({ length, faces, cursor, label = t("games.lock.combination") }: WindowsProps) {
  const columns = length > 6 ? Math.ceil(length / 2) : length;
  return (
    <div
      class="lock-windows"
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 3.2em))` }}
      dir="ltr"
      role="group"
      aria-label={label}
    >
      {Array.from({ length }, (_, place) => (
        <span key={place} class={place === cursor ? "next" : undefined}>
          {place < faces.length && <b key={faces[place]}>{faces[place]}</b>}
        </span>
      ))}
    </div>
  );
}

export function Padlock({ open, ...windows }: WindowsProps & { open?: boolean }) {
  return (
    <div class={`padlock ${open ? "open" : ""}`}>
      <div class="padlock-shackle" />
      <Windows {...windows} />
    </div>
  );
}
