// Finds the working that comes nearest to a Countdown target.

export interface Working {
  value: number;
  text: string;
}

/** The steps from two numbers, the larger first, that are legal under every set of rules. */
function* steps(a: number, b: number): Generator<[string, number]> {
  yield ["+", a + b];
  if (a > b) yield ["-", a - b];
  if (b > 1) yield ["*", a * b];
  if (b > 1 && a % b === 0) yield ["/", a / b];
}

/** Replaces two numbers by their result in every way, until one is the target. */
export function solve(tiles: number[], target: number): Working {
  const start = tiles.map((value) => ({ value, text: String(value) }));
  let best = start[0];

  function search(numbers: Working[]): void {
    numbers.sort((a, b) => b.value - a.value);
    for (const [i, a] of numbers.entries()) {
      if (Math.abs(a.value - target) < Math.abs(best.value - target)) best = a;
      for (const b of numbers.slice(i + 1)) {
        if (best.value === target) return;
        const rest = numbers.filter((other) => other !== a && other !== b);
        for (const [sign, value] of steps(a.value, b.value)) {
          search([...rest, { value, text: `(${a.text} ${sign} ${b.text})` }]);
        }
      }
    }
  }

  search(start);
  return best;
}
