// Working built from tiles, one step at a time. It is only a draft: the server judges the answer.

import { CountdownOperators } from "../../generated/parlour/v1/countdown_pb";
import { t } from "../../ui/messages";

export const OPERATORS = [
  { sign: "+", name: t("games.countdown.plus"), apply: (left: number, right: number) => left + right },
  { sign: "−", name: t("games.countdown.minus"), apply: (left: number, right: number) => left - right },
  { sign: "×", name: t("games.countdown.times"), apply: (left: number, right: number) => left * right },
  { sign: "÷", name: t("games.countdown.divided_by"), apply: (left: number, right: number) => left / right },
] as const;
export type Sign = (typeof OPERATORS)[number]["sign"];

const SIGNS: Partial<Record<CountdownOperators, string>> = {
  [CountdownOperators.ADD]: "+",
  [CountdownOperators.ADD_SUBTRACT]: "+−",
  [CountdownOperators.NO_DIVISION]: "+−×",
  [CountdownOperators.MULTIPLY_DIVIDE]: "×÷",
};

export function allowedOperators(operators: CountdownOperators): (typeof OPERATORS)[number][] {
  return OPERATORS.filter(({ sign }) => SIGNS[operators]?.includes(sign) ?? true);
}

/** Combines the tiles at two places. The new tile takes the right one's place. */
export interface Step {
  left: number;
  sign: Sign;
  right: number;
}

export interface Tile {
  value: number;
  /** The steps that made it from the dealt tiles, such as "6 × 11 = 66". A dealt tile has none. */
  steps: string[];
}

export interface Working {
  /** By place. A used tile leaves a gap. */
  tiles: (Tile | undefined)[];
  /** Each step in figures, such as "6 × 11 = 66". */
  lines: string[];
}

export function combine(left: Tile, sign: Sign, right: Tile): Tile {
  const value = OPERATORS.find((operator) => operator.sign === sign)?.apply(left.value, right.value) ?? NaN;
  return { value, steps: [...left.steps, ...right.steps, `${left.value} ${sign} ${right.value} = ${value}`] };
}

/** The steps of an expression as the server writes it, such as "(6 + 5) × 3". A lone tile is its own step. */
export function stepsOf(expression: string): string[] {
  const tokens: string[] = expression.replace(/-/g, "−").match(/\d+|\S/g) ?? [];
  function chain(signs: string, operand: () => Tile): Tile {
    let made = operand();
    while (signs.includes(tokens[0] ?? "end")) made = combine(made, tokens.shift() as Sign, operand());
    return made;
  }
  function factor(): Tile {
    const token = tokens.shift();
    if (token !== "(") return { value: Number(token), steps: [] };
    const made = sum();
    tokens.shift();
    return made;
  }
  const sum = (): Tile => chain("+−", () => chain("×÷", factor));
  const { steps } = sum();
  return steps.length > 0 ? steps : [expression];
}

export function workOut(dealt: readonly number[], steps: readonly Step[]): Working {
  const tiles: Working["tiles"] = dealt.map((value) => ({ value, steps: [] }));
  const lines: string[] = [];
  for (const step of steps) {
    const [left, right] = [tiles[step.left], tiles[step.right]];
    if (!left || !right) break;
    const made = combine(left, step.sign, right);
    tiles[step.left] = undefined;
    tiles[step.right] = made;
    lines.push(...made.steps.slice(-1));
  }
  return { tiles, lines };
}

export function closestTo(goal: number, tiles: Working["tiles"]): Tile | undefined {
  const distance = ({ value }: Tile) => Math.abs(value - goal);
  return tiles.filter((tile) => tile !== undefined).sort((one, other) => distance(one) - distance(other))[0];
}

/**
 * Typed working, after the steps that made the tiles which it uses. The server knows only the dealt tiles and
 * the answers that were sent. Undefined if it uses no made tile.
 */
export function withMadeTiles(
  typed: string,
  dealt: readonly number[],
  steps: readonly Step[],
): string | undefined {
  const { tiles } = workOut(dealt, steps);
  const latest = tiles[steps[steps.length - 1]?.right ?? -1];
  const text = latest && /^\s*[-−+×x*÷/:]/.test(typed) ? `${latest.value} ${typed}` : typed;
  // A number after "=" is a result, and its later uses need no tile.
  const results = [...text.matchAll(/=\s*(\d+)/g)].map((match) => Number(match[1]));
  const numbers = (text.match(/\d+/g) ?? []).map(Number).filter((number) => !results.includes(number));
  const lines: string[] = [];
  for (const tile of tiles) {
    if (!tile?.steps.length || !numbers.includes(tile.value)) continue;
    numbers.splice(numbers.indexOf(tile.value), 1);
    lines.push(...tile.steps);
  }
  return lines.length > 0 ? [...lines, text].join("; ") : undefined;
}
