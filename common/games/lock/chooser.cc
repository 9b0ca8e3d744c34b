#include "common/games/lock/chooser.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "common/games/lock/pegs.h"
#include "common/games/lock/symmetry.h"

namespace parlour::lock {
namespace {

// With fewer possible codes, filtering out symmetric guesses takes longer than scoring them all.
constexpr std::size_t kFewestForSymmetry = 32;

// Logarithms in fixed point. Each is the sum of those of its prime factors, so that splits of equal
// entropy cost exactly the same and the tie rule decides, not rounding.
std::vector<std::int64_t> Logarithms(std::size_t most) {
  std::vector<std::int64_t> logs(most + 1);
  for (std::size_t prime = 2; prime <= most; ++prime) {
    if (logs[prime] != 0) continue;
    const std::int64_t log = std::llround(std::ldexp(std::log2(prime), 36));
    for (std::size_t power = prime; power <= most; power *= prime) {
      for (std::size_t multiple = power; multiple <= most; multiple += power) logs[multiple] += log;
    }
  }
  return logs;
}

std::vector<std::int64_t> PartCosts(Strategy strategy, std::size_t most) {
  auto costs =
      strategy == Strategy::kEntropy ? Logarithms(most) : std::vector<std::int64_t>(most + 1);
  for (std::int64_t size = 1; size < std::ssize(costs); ++size) {
    switch (strategy) {
      case Strategy::kEntropy:
        costs[size] *= size;
        break;
      case Strategy::kExpectedSize:
        costs[size] = size * size;
        break;
      case Strategy::kMostParts:
        costs[size] = size - 1;  // The sum is the number of codes minus the number of parts.
        break;
      default:
        costs[size] = size;
    }
  }
  return costs;
}

}  // namespace

Chooser::Chooser(const Shape& shape, Strategy strategy, std::span<const Code> codes,
                 Instructions instructions)
    : shape_(shape),
      worst_case_(strategy == Strategy::kKnuth),
      instructions_(instructions),
      part_cost_(PartCosts(strategy, codes.size())),
      every_guess_(shape, codes),
      sizes_(CountClues(shape.digits)) {}

// Guesses are tried in the order of the tie rule, so only a cheaper one replaces the best.
Code Chooser::Choose(std::span<const Code> guessed, std::span<const Code> possible) {
  if (possible.size() <= 2) return possible.front();
  std::vector<Target> secrets;
  secrets.reserve(possible.size());
  for (const Code& code : possible) secrets.emplace_back(code, shape_.digits);

  Choice best{possible.front(), std::numeric_limits<std::int64_t>::max()};
  if (possible.size() < kFewestForSymmetry) {
    Improve(best, GuessBlocks(shape_, possible), secrets);
    Improve(best, every_guess_, secrets);
    return best.guess;
  }
  std::vector<Code> may_open;
  const std::vector<Code> representatives = RepresentativeGuesses(shape_, guessed, possible);
  for (const Code& code : possible) {
    if (std::ranges::binary_search(representatives, code)) may_open.push_back(code);
  }
  Improve(best, GuessBlocks(shape_, may_open), secrets);
  Improve(best, GuessBlocks(shape_, representatives), secrets);
  return best.guess;
}

// These clues leave so few codes that plain scoring is quick enough.
Code Chooser::ChooseByDigits(std::span<const Code> guessed, std::span<const Code> possible) const {
  if (possible.size() <= 2) return possible.front();
  const auto digits_of = [this](const Code& code) {
    return Digits(code.begin(), code.begin() + shape_.digits);
  };
  std::vector<Digits> secrets;
  std::ranges::transform(possible, std::back_inserter(secrets), digits_of);
  std::vector<Code> guesses;  // Those that may be the secret come first.
  std::vector<Code> impossible;
  std::ranges::partition_copy(
      RepresentativeGuesses(shape_, guessed, possible, /*each_digit=*/true),
      std::back_inserter(guesses), std::back_inserter(impossible),
      [&](const Code& guess) { return std::ranges::binary_search(possible, guess); });
  guesses.insert(guesses.end(), impossible.begin(), impossible.end());

  const std::int64_t perfect = part_cost_[1] * (worst_case_ ? 1 : std::ssize(possible));
  Choice best{possible.front(), std::numeric_limits<std::int64_t>::max()};
  std::vector<int> sizes(static_cast<std::size_t>(std::pow(3, shape_.digits)));  // By clue.
  std::vector<int> clues;
  for (auto guess = guesses.begin(); guess != guesses.end() && best.cost > perfect; ++guess) {
    const Digits tried = digits_of(*guess);
    std::int64_t cost = 0;
    for (auto secret = secrets.begin(); secret != secrets.end() && cost < best.cost; ++secret) {
      const int size = ++sizes[clues.emplace_back(ClueNumber(ScoreDigits(*secret, tried)))];
      cost = worst_case_ ? std::max(cost, part_cost_[size])
                         : cost + part_cost_[size] - part_cost_[size - 1];
    }
    if (cost < best.cost) best = {*guess, cost};
    for (const int clue : clues) sizes[clue] = 0;
    clues.clear();
  }
  return best.guess;
}

// A lower bound on the cost: one secret opens, and the rest spread evenly over the other clues.
std::int64_t Chooser::CostOfEvenSplit(std::size_t secrets) const {
  const auto parts = std::ssize(sizes_) - 1;
  const auto rest = static_cast<std::int64_t>(secrets) - 1;
  const std::int64_t small = part_cost_[rest / parts];
  const std::int64_t large = part_cost_[(rest + parts - 1) / parts];
  if (worst_case_) return large;
  return part_cost_[1] + (small * parts) + ((large - small) * (rest % parts));
}

void Chooser::Improve(Choice& best, const GuessBlocks& guesses, std::span<const Target> secrets) {
  const std::int64_t perfect = CostOfEvenSplit(secrets.size());
  for (std::size_t block = 0; block < guesses.size() && best.cost > perfect; ++block) {
    if (!CanBeat(best.cost, guesses[block], secrets)) continue;
    const auto lane = std::ranges::min_element(costs_) - costs_.begin();
    best = {guesses.GuessAt(block, lane), costs_[lane]};
  }
}

// Whether a guess of the block costs less than `cost`; if so, costs_ has the cost of each. Costs
// only grow as secrets are scored, so the block is dropped once all its guesses cost too much.
bool Chooser::CanBeat(std::int64_t cost, std::span<const Row> block,
                      std::span<const Target> secrets) {
  for (std::size_t done = 0; done < secrets.size(); done += kBatch) {
    const auto batch = secrets.subspan(done, std::min(kBatch, secrets.size() - done));
    SplitBatch(instructions_, shape_.digits, block, batch, split_);
    std::uint8_t least = kBatch;
    for (const std::uint8_t largest : split_.largest.lanes) least = std::min(least, largest);
    if (part_cost_[least] >= cost) return false;
    AddSplit(done == 0);
    if (std::ranges::min(costs_) >= cost) return false;
  }
  return true;
}

void Chooser::AddSplit(bool first) {
  if (first) std::ranges::fill(sizes_, std::array<std::int32_t, kLanes>{});
  std::array<std::int32_t, kLanes> largest{};
  for (std::size_t part = 0; part < sizes_.size(); ++part) {
    const Row more = split_.parts[part];  // A copy cannot alias, so the loop is vectorised.
    auto& sizes = sizes_[part];
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      sizes[lane] += more.lanes[lane];
      largest[lane] = std::max(largest[lane], sizes[lane]);
    }
  }
  if (worst_case_) {
    std::ranges::copy(largest, costs_.begin());
    return;
  }
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    std::int64_t total = 0;
    for (const auto& sizes : sizes_) total += part_cost_[sizes[lane]];
    costs_[lane] = total;
  }
}

}  // namespace parlour::lock
