// The lists of the trick, and the number that a set of answers reveals. It needs no server and no player.

export interface TrickOptions {
  max: number;
  lies: number;
}

export interface Reading {
  number: number;
  /** The list, from 1, that was answered falsely. */
  lie?: number;
}

function bitCount(value: number): number {
  return value.toString(2).replace(/0/g, "").length;
}

/**
 * A Hamming code: each bit gets a label with at least two ones, and mask n holds the bits whose label has
 * bit n set. A lie about one bit then breaks exactly the parities in its label.
 */
function parityMasks(bits: number): number[] {
  const masks: number[] = [];
  for (let bit = 0, label = 3; bit < bits; label++) {
    if (bitCount(label) < 2) continue;
    for (let place = 0; label >> place; place++)
      masks[place] = (masks[place] ?? 0) | (((label >> place) & 1) << bit);
    bit++;
  }
  return masks;
}

function numbersUpTo(max: number): number[] {
  return Array.from({ length: max }, (_, index) => index + 1);
}

/** One list for each bit, the highest first, and then the parity lists if a lie is allowed. */
export function listsFor({ max, lies }: TrickOptions): number[][] {
  const bits = max.toString(2).length;
  const masks = [
    ...numbersUpTo(bits).map((place) => 1 << (bits - place)),
    ...(lies ? parityMasks(bits) : []),
  ];
  return masks.map((mask) => numbersUpTo(max).filter((number) => bitCount(number & mask) % 2 === 1));
}

/** Undefined if no number fits the answers, apart from the lies that are allowed. */
export function findNumber(options: TrickOptions, answers: boolean[]): Reading | undefined {
  const lists = listsFor(options);
  for (const number of numbersUpTo(options.max)) {
    const lies = lists.flatMap((list, index) =>
      list.includes(number) === answers[index] ? [] : [index + 1],
    );
    if (lies.length <= options.lies) return { number, lie: lies[0] };
  }
  return undefined;
}
