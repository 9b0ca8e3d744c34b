// A target and its tiles, to look at.
import { t } from "../../ui/messages";
import "./countdown.css";

const BLANK_TILES = Array<string>(6).fill("?");

export function Target({
  value,
  label = t("tools.solver.target"),
}: {
  value: number | undefined;
  label?: string;
}) {
  return (
    <p class={`countdown-target ${String(value ?? "").length > 4 ? "long" : ""}`}>
      <span>{label}</span> <b key={value}>{value ?? "???"}</b>
    </p>
  );
}

export function Tiles({
  tiles,
  label = t("games.countdown.tiles"),
}: {
  tiles: readonly number[];
  label?: string;
}) {
  return (
    <ul class="countdown-deal" dir="ltr" aria-label={label}>
      {(tiles.length > 0 ? tiles : BLANK_TILES).map((face, place) => (
        <li
          key={`${place} ${face}`}
          class={`countdown-tile ${String(face).length > 3 ? "long" : ""}`}
          style={{ animationDelay: `${place * 60}ms` }}
        >
          {face}
        </li>
      ))}
    </ul>
  );
}

/** Without tiles, it is drawn face down. */
export function Puzzle({ tiles, target }: { tiles: readonly number[]; target: number }) {
  return (
    <div class="stack countdown-puzzle">
      <Target value={tiles.length > 0 ? target : undefined} />
      <Tiles tiles={tiles} />
    </div>
  );
}
