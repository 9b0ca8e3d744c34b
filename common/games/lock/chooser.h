// Finds the best next guess for a strategy that scores every guess against the possible codes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/games/lock/codes.h"
#include "common/games/lock/combination.h"
#include "common/games/lock/scoring.h"
#include "common/games/lock/strategy.h"

namespace parlour::lock {

// A guess divides the possible codes into parts, one for each clue. Each part has a cost that grows
// with its size. The cost of a guess is that of its largest part for `knuth`, and the sum over its
// parts for the other strategies. The guess with the lowest cost is chosen.
class Chooser {
 public:
  // `codes` are all the codes of the shape, in rising order.
  Chooser(const Shape& shape, Strategy strategy, std::span<const Code> codes,
          Instructions instructions);

  // `possible` are the codes, in rising order, that fit the clues to the guesses in `guessed`.
  Code Choose(std::span<const Code> guessed, std::span<const Code> possible);

  // The same, for a lock that gives a clue on each digit.
  Code ChooseByDigits(std::span<const Code> guessed, std::span<const Code> possible) const;

 private:
  using Costs = std::array<std::int64_t, kLanes>;

  struct Choice {
    Code guess;
    std::int64_t cost;
  };

  std::int64_t CostOfEvenSplit(std::size_t secrets) const;
  void Improve(Choice& best, const GuessBlocks& guesses, std::span<const Target> secrets);
  bool CanBeat(std::int64_t cost, std::span<const Row> block, std::span<const Target> secrets);
  void AddSplit(bool first);

  Shape shape_;
  bool worst_case_;
  Instructions instructions_;
  std::vector<std::int64_t> part_cost_;  // By size.
  GuessBlocks every_guess_;

  // Running totals for the block being evaluated, over the secrets scored so far.
  Split split_{};
  std::vector<std::array<std::int32_t, kLanes>> sizes_;
  Costs costs_{};
};

}  // namespace parlour::lock
