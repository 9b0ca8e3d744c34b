// The ways to crack a lock that the lab compares, by the names that the server knows.

export interface Strategy {
  name: string;
  title: string;
  text: string;
}

/** Strategies that get the same clues, and so take attempts of a like size. */
export interface StrategyFamily {
  title: string;
  text: string;
  strategies: Strategy[];
}

export const STRATEGY_FAMILIES: StrategyFamily[] = [
  {
    title: "Blind",
    text: "They learn only whether the lock opened.",
    strategies: [
      { name: "sequential", title: "Sequential", text: "Tries every code in order, from the lowest." },
      { name: "shuffled", title: "Shuffled", text: "Tries every code once, in a random order." },
      { name: "random", title: "Random", text: "Guesses at random, and may repeat itself." },
    ],
  },
  {
    title: "With pegs",
    text: "They learn how many digits are exact and how many are misplaced, or which.",
    strategies: [
      { name: "consistent", title: "Consistent", text: "Tries the lowest code that fits every clue." },
      { name: "knuth", title: "Knuth", text: "Leaves the fewest codes in the worst case." },
      { name: "most-parts", title: "Most parts", text: "Picks the guess with the most possible clues." },
      { name: "expected-size", title: "Expected size", text: "Leaves the fewest codes on average." },
      { name: "entropy", title: "Entropy", text: "Picks the guess that tells it the most." },
    ],
  },
];

export const FIRST_STRATEGIES = ["sequential", "random", "consistent", "knuth"];
