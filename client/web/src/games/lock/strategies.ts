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
    title: t("games.lock.blind"),
    text: t("games.lock.they_learn_only_whether"),
    strategies: [
      { name: "sequential", title: t("games.lock.sequential"), text: t("games.lock.tries_every_code_in") },
      { name: "shuffled", title: t("games.lock.shuffled"), text: t("games.lock.tries_every_code_once") },
      { name: "random", title: t("games.lock.random"), text: t("games.lock.guesses_at_random_and") },
    ],
  },
  {
    title: t("games.lock.with_pegs"),
    text: t("games.lock.they_learn_how_many"),
    strategies: [
      { name: "consistent", title: t("games.lock.consistent"), text: t("games.lock.tries_the_lowest_code") },
      { name: "knuth", title: t("games.lock.knuth"), text: t("games.lock.leaves_the_fewest_codes") },
      {
        name: "most-parts",
        title: t("games.lock.most_parts"),
        text: t("games.lock.picks_the_guess_with"),
      },
      {
        name: "expected-size",
        title: t("games.lock.expected_size"),
        text: t("games.lock.leaves_the_fewest_codes_on"),
      },
      { name: "entropy", title: t("games.lock.entropy"), text: t("games.lock.picks_the_guess_that") },
    ],
  },
];

export const FIRST_STRATEGIES = ["sequential", "random", "consistent", "knuth"];
