#include "tests/support/reference/plain_cracker.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <map>
#include <numeric>

#include "common/games/lock/pegs.h"

namespace parlour::reference {
namespace {

using lock::Strategy;

constexpr double kEntropyTolerance = 1e-7;

double PlainCost(Strategy strategy, const std::vector<int>& parts) {
  if (strategy == Strategy::kKnuth) return std::ranges::max(parts);
  double cost = 0;
  for (const double size : parts) {
    if (size == 0) continue;
    if (strategy == Strategy::kMostParts) cost -= 1;
    if (strategy == Strategy::kExpectedSize) cost += size * size;
    if (strategy == Strategy::kEntropy) cost += size * std::log2(size);
  }
  return cost;
}

struct PlainCracker {
  Strategy strategy;
  std::size_t clues;
  std::vector<std::vector<std::uint8_t>> table;  // By guess, then by secret.
  std::vector<std::int64_t> attempts;

  int Choose(const std::vector<int>& possible) const {
    if (strategy == Strategy::kConsistent || possible.size() <= 2) return possible.front();
    int best = 0;
    double best_cost = std::numeric_limits<double>::infinity();
    bool best_may_open = false;
    std::vector<int> parts(clues);
    for (int guess = 0; guess < std::ssize(table); ++guess) {
      std::ranges::fill(parts, 0);
      for (const int secret : possible) ++parts[table[guess][secret]];
      const double cost = PlainCost(strategy, parts);
      const bool may_open = parts.back() > 0;
      const bool tied = std::abs(cost - best_cost) < kEntropyTolerance;
      if (tied ? may_open && !best_may_open : cost < best_cost) {
        best = guess;
        best_cost = cost;
        best_may_open = may_open;
      }
    }
    return best;
  }

  void Play(const std::vector<int>& possible, int guess) {
    std::map<int, std::vector<int>> parts;
    for (const int secret : possible) {
      ++attempts[secret];
      if (secret != guess) parts[table[guess][secret]].push_back(secret);
    }
    for (const auto& [clue, part] : parts) Play(part, Choose(part));
  }
};

}  // namespace

std::vector<lock::Digits> PlainCodes(const lock::Shape& shape) {
  std::vector<lock::Digits> codes(1);
  for (int place = 0; place < shape.digits; ++place) {
    std::vector<lock::Digits> longer;
    for (const lock::Digits& start : codes) {
      for (int digit = 0; digit < shape.symbols; ++digit) {
        if (shape.distinct && std::ranges::count(start, digit) > 0) continue;
        longer.emplace_back(start).push_back(digit);
      }
    }
    codes.swap(longer);
  }
  return codes;
}

std::vector<std::int64_t> PlainCrack(const lock::Shape& shape, Strategy strategy,
                                     const std::optional<lock::Digits>& first_guess,
                                     bool each_digit) {
  const std::vector<lock::Digits> codes = PlainCodes(shape);
  // The clue that opens the lock has the highest number.
  const auto clue_of = [&](const lock::Digits& secret, const lock::Digits& guess) {
    const lock::Pegs pegs = lock::ScorePegs(secret, guess);
    if (!each_digit) return (pegs.exact * (shape.digits + 1)) + pegs.misplaced;
    return static_cast<int>(std::pow(3, shape.digits)) - 1 -
           lock::ClueNumber(lock::ScoreDigits(secret, guess));
  };
  PlainCracker cracker{strategy, static_cast<std::size_t>(clue_of(codes[0], codes[0])) + 1};
  for (const lock::Digits& guess : codes) {
    auto& row = cracker.table.emplace_back(codes.size());
    for (std::size_t secret = 0; secret < codes.size(); ++secret) {
      row[secret] = clue_of(codes[secret], guess);
    }
  }
  cracker.attempts.resize(codes.size());
  std::vector<int> all(codes.size());
  std::iota(all.begin(), all.end(), 0);
  cracker.Play(all, first_guess
                        ? static_cast<int>(std::ranges::find(codes, *first_guess) - codes.begin())
                        : cracker.Choose(all));
  return cracker.attempts;
}

}  // namespace parlour::reference
