// The ways to crack a lock that the lab compares, by the names that the server knows.
import { t } from "../../ui/messages";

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
    title: t("Blind"),
    text: t("They learn only whether the lock opened."),
    strategies: [
      { name: "sequential", title: t("Sequential"), text: t("Tries every code in order, from the lowest.") },
      { name: "shuffled", title: t("Shuffled"), text: t("Tries every code once, in a random order.") },
      { name: "random", title: t("Random"), text: t("Guesses at random, and may repeat itself.") },
    ],
  },
  {
    title: t("With pegs"),
    text: t("They learn how many digits are exact and how many are misplaced, or which."),
    strategies: [
      { name: "consistent", title: t("Consistent"), text: t("Tries the lowest code that fits every clue.") },
      { name: "knuth", title: t("Knuth"), text: t("Leaves the fewest codes in the worst case.") },
      {
        name: "most-parts",
        title: t("Most parts"),
        text: t("Picks the guess with the most possible clues."),
      },
      { name: "expected-size", title: t("Expected size"), text: t("Leaves the fewest codes on average.") },
      { name: "entropy", title: t("Entropy"), text: t("Picks the guess that tells it the most.") },
    ],
  },
];

export const FIRST_STRATEGIES = ["sequential", "random", "consistent", "knuth"];
