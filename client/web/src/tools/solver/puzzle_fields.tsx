// A puzzle's target and tiles, as boxes to type in.
import { t } from "../../ui/messages";

export interface TypedPuzzle {
  tiles: string[];
  target: string;
}

export function PuzzleFields({
  value,
  onValue,
}: {
  value: TypedPuzzle;
  onValue: (value: TypedPuzzle) => void;
}) {
  const setTile = (index: number, text: string) =>
    onValue({ ...value, tiles: value.tiles.map((tile, other) => (other === index ? text : tile)) });
  return (
    <>
      <fieldset class="field">
        <legend>{t("tools.solver.numbers_2")}</legend>
        <div class="solver-tiles" dir="ltr">
          {value.tiles.map((tile, index) => (
            <input
              key={index}
              class="input"
              aria-label={t("tools.solver.number_position", { position: index + 1 })}
              inputMode="numeric"
              autocomplete="off"
              value={tile}
              onInput={(event) => setTile(index, event.currentTarget.value)}
            />
          ))}
        </div>
      </fieldset>
      <div class="field">
        <label for="solver-target">{t("tools.solver.target")}</label>
        <input
          id="solver-target"
          class="input solver-target"
          dir="ltr"
          inputMode="numeric"
          autocomplete="off"
          value={value.target}
          onInput={(event) => onValue({ ...value, target: event.currentTarget.value })}
        />
      </div>
    </>
  );
}
