// Tap a tile, an operator and another tile to make a new tile.
import { useSignal, type Signal } from "@preact/signals";
import { RotateCcw, Undo2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { CountdownOperators } from "../../generated/parlour/v1/countdown_pb";
import { Button } from "../../ui/button";
import { t } from "../../ui/messages";
import { playSound } from "../parts/sound";
import { ResultForm } from "./result_form";
import { allowedOperators, combine, workOut, type Sign, type Step, type Tile } from "./working";

interface BuilderProps {
  dealt: readonly number[];
  goal: number;
  steps: Signal<Step[]>;
  positiveOnly: boolean;
  operators: CountdownOperators;
  /** The player must say what each step makes. */
  asksResults: boolean;
  /** A message to lay over the steps. */
  children: ComponentChildren;
}

/** The first tile's place, the operator and the second tile's place, as far as they are chosen. */
interface Selection {
  place?: number;
  sign?: Sign;
  other?: number;
  /** Why the last tap made no tile. */
  problem?: string;
}

function problemWith(left: Tile, sign: Sign, right: Tile, positiveOnly: boolean): string | undefined {
  const { value } = combine(left, sign, right);
  const sum = `${left.value} ${sign} ${right.value}`;
  if (!Number.isInteger(value)) return t("games.countdown.sum_is_not_a", { sum });
  return positiveOnly && value <= 0 ? t("games.countdown.sum_is_not_positive", { sum }) : undefined;
}

export function Builder({
  dealt,
  goal,
  steps,
  positiveOnly,
  operators,
  asksResults,
  children,
}: BuilderProps) {
  const selection = useSignal<Selection>({});
  const { tiles, lines } = workOut(dealt, steps.value);
  const { place, sign, other, problem } = selection.value;
  const offered = allowedOperators(operators);
  const first = place === undefined ? undefined : tiles[place];

  const second = other === undefined ? undefined : tiles[other];

  const takeStep = (step: Step) => {
    steps.value = [...steps.value, step];
    selection.value = { place: step.right };
    playSound("tick");
  };
  const checkResult = (result: number) => {
    if (place === undefined || other === undefined || !first || !sign || !second) return;
    if (result === combine(first, sign, second).value) return takeStep({ left: place, sign, right: other });
    selection.value = {
      place,
      sign,
      other,
      problem: t("games.countdown.it_is_not_result", { result: String(result) }),
    };
    playSound("bad");
  };
  const tapTile = (tapped: number, tile: Tile) => {
    if (place === undefined || !first || !sign || tapped === place) {
      selection.value = tapped === place && !sign ? {} : { place: tapped };
      return playSound("tap");
    }
    const problem = problemWith(first, sign, tile, positiveOnly);
    if (!problem && !asksResults) return takeStep({ left: place, sign, right: tapped });
    selection.value = problem ? { place, problem } : { place, sign, other: tapped };
    playSound(problem ? "bad" : "tap");
  };
  const keepSteps = (count: number) => {
    steps.value = steps.value.slice(0, count);
    selection.value = {};
  };

  return (
    <div class="game-controls">
      <div class="countdown-tiles" dir="ltr" role="group" aria-label={t("games.countdown.tiles")}>
        {tiles.map((tile, at) =>
          tile ? (
            <TileButton
              key={at}
              tile={tile}
              reached={tile.value === goal}
              selected={at === place || at === other}
              onTap={() => tapTile(at, tile)}
            />
          ) : (
            <span key={at} class="countdown-gap" />
          ),
        )}
      </div>
      {first && second ? (
        <ResultForm
          sum={`${first.value} ${sign} ${second.value}`}
          positiveOnly={positiveOnly}
          onResult={checkResult}
        />
      ) : (
        <div
          class="game-actions countdown-operators"
          dir="ltr"
          role="group"
          aria-label={t("games.countdown.operators")}
        >
          {offered.map((operator) => (
            <Button
              key={operator.sign}
              class="grow"
              aria-label={operator.name}
              aria-pressed={operator.sign === sign}
              disabled={!first}
              onClick={() => (selection.value = { place, sign: operator.sign })}
            >
              {operator.sign}
            </Button>
          ))}
        </div>
      )}
      <div class="row nowrap">
        <Button
          size="icon"
          aria-label={t("games.countdown.start_again")}
          disabled={lines.length === 0}
          onClick={() => keepSteps(0)}
        >
          <RotateCcw />
        </Button>
        <p class={`grow centre countdown-prompt ${problem ? "problem" : ""}`} role="status">
          {problem ??
            (second
              ? t("games.countdown.what_does_that_make")
              : prompt(first, sign, tiles.filter(Boolean).length, offered))}
        </p>
        <Button size="small" disabled={lines.length === 0} onClick={() => keepSteps(lines.length - 1)}>
          <Undo2 /> {t("games.countdown.undo")}
        </Button>
      </div>
      <div class="countdown-steps-space notice-holder">
        {lines.length > 0 && <Steps label={t("games.countdown.steps")} lines={lines} />}
        {children}
      </div>
    </div>
  );
}

function prompt(
  first: Tile | undefined,
  sign: Sign | undefined,
  tilesLeft: number,
  offered: { sign: Sign }[],
): string {
  if (tilesLeft === 1) return t("games.countdown.no_tiles_left");
  if (!first) return t("games.countdown.tap_a_tile");
  if (sign)
    return t("games.countdown.unfinished_sum_which_tile", { unfinishedSum: `${first.value} ${sign}` });
  const signs = offered.map(({ sign }) => sign);
  const last = signs.pop();
  return signs.length > 0
    ? t("games.countdown.tap_signs_or_last", { signs: signs.join(" "), lastSign: last })
    : t("games.countdown.tap_sign", { sign: last });
}

interface TileButtonProps {
  tile: Tile;
  reached: boolean;
  selected: boolean;
  onTap: () => void;
}

function TileButton({ tile: { value, steps }, reached, selected, onTap }: TileButtonProps) {
  const looks = [steps.length > 0 && "made", reached && "reached", String(value).length > 4 && "long"].filter(
    Boolean,
  );
  return (
    <button
      type="button"
      class={`countdown-tile ${looks.join(" ")}`}
      aria-label={t("games.countdown.tile_value", { value })}
      aria-pressed={selected}
      onClick={onTap}
    >
      <span key={value}>{String(value)}</span>
    </button>
  );
}

export function Steps({ label, lines }: { label: string; lines: readonly string[] }) {
  return (
    <ol class="row centre countdown-steps" aria-label={label}>
      {lines.map((line, index) => (
        <li key={index} class="chip" dir="ltr">
          {line}
        </li>
      ))}
    </ol>
  );
}
