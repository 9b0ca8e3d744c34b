// An expression is a sum of terms or a product of factors, and may be regrouped so that its last
// step takes in any one term, or any one divisor, or any one factor if there is no divisor. So
// these last steps make all that six tiles can make:
//
//   five tiles, any operator, one tile
//   four tiles, + or -, a pair's product or quotient
//   four tiles, × or ÷, a pair's sum or difference
//   a pair's product, ÷, four tiles
//   three and three: + or - between products, × between sums, or anything ÷ a sum
#include "common/games/countdown/sweep.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>

#include "common/games/countdown/sweep_bitmap.h"
#include "common/games/countdown/sweep_groups.h"

namespace parlour::countdown {
namespace sweep {
namespace {

constexpr Value kFirst = kFirstSweptTarget;
constexpr Value kLast = kLastSweptTarget;
constexpr Value kLargestPairSum = 75 + 100;

using FiveValues = Bitmap<kLast * 100>;  // No tile divides a larger value down to a target.

// Collects values one at a time. A byte each is quicker to write than a bit.
class Tally {
 public:
  void Add(Value value) { seen_[std::min(value, Window::kBits - 1)] = 1; }

  Window Packed() const {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t kGather = 0x0102'0408'1020'4080;  // Moves bit 8n to bit 56 + n.
    const auto eights = std::bit_cast<std::array<std::uint64_t, Window::kBits / 8>>(seen_);
    Window window;
    for (std::size_t at = 0; at < eights.size(); ++at) {
      window.word(at / 8) |= (eights[at] * kGather >> 56) << (at % 8 * 8);
    }
    return window;
  }

 private:
  std::array<std::uint8_t, Window::kBits> seen_{};
};

Window ReachByThrees(const Groups& groups, const Group& six) {
  Tally tally;
  const auto add = [&](Value value) { tally.Add(value); };
  groups.ForEachSplit(six, 3, [&](const Made& one, const Made& other) {
    ForEachSum(one.products, other.products, add);
    ForEachProduct(one.sums, other.sums, kLast, add);
    ForEachQuotient(one.values, other.sums, kFirst, add);
    ForEachQuotient(other.values, one.sums, kFirst, add);
  });
  return tally.Packed();
}

Window MultiplyOrDivide(const Made& four, Value sum) {
  Window reached;
  const auto add = [&](Value value) {
    if (value <= kLast) reached.Add(value);
  };
  ForEachProduct({&sum, 1}, four.values, kLast, add);
  ForEachQuotient(four.values, {&sum, 1}, kFirst, add);
  return reached;
}

void ReachWithProduct(const Made& four, Value product, Window& reached) {
  reached |= four.low.Plus(static_cast<int>(product));
  reached |= four.low.Plus(-static_cast<int>(product));
  if (product <= kFirst) return;
  const auto add = [&](Value value) {
    if (value <= kLast) reached.Add(value);
  };
  const auto first = std::ranges::lower_bound(four.values, std::max(product, kLast) - kLast);
  for (auto at = first; at != four.values.end() && *at + kFirst <= product; ++at)
    add(product - *at);
  ForEachQuotient({&product, 1}, four.values, kFirst, add);
}

// Adds to each selection what it reaches by a last step between four tiles and a pair.
void ReachByFours(const Groups& groups, std::span<Window> selections) {
  for (const Group& group : groups.OfSize(4)) {
    const Made& four = groups.MadeBy(group.key, 4);
    std::array<std::optional<Window>, kLargestPairSum + 1> by_sum;  // Many pairs share a sum.
    for (const Group& two : groups.OfSize(2)) {
      const Tile& first = groups.tiles()[two.tiles[0]];
      const Tile& second = groups.tiles()[two.tiles[1]];
      if (!first.IsLeftAfter(group.key) || !second.IsLeftAfter(group.key + first.key)) continue;
      const Made& pair = groups.MadeBy(two.key, 2);
      Window& reached = selections[groups.PlaceOf(group.key + two.key)];
      for (const Value product : pair.products) ReachWithProduct(four, product, reached);
      for (const Value sum : pair.sums) {
        if (!by_sum[sum]) by_sum[sum] = MultiplyOrDivide(four, sum);
        reached |= *by_sum[sum];
      }
    }
  }
}

// The regrouping at the top of this file holds for five tiles too. A product of three has a single
// tile as a factor, which can be the last step unless that would delay a division by the pair.
FiveValues ValuesOfFive(const Groups& groups, const Group& five) {
  FiveValues values;
  const auto add = [&](Value value) {
    if (value <= FiveValues::kLargest) values.Add(value);
  };
  groups.ForEachSplit(five, 1, [&](const Made& tile, const Made& four) {
    ForEachSum(tile.values, four.values, add);
    ForEachProduct(tile.values, four.values, FiveValues::kLargest, add);
    ForEachQuotient(four.values, tile.values, 1, add);
    ForEachQuotient(tile.values, four.values, 1, add);
  });
  groups.ForEachSplit(five, 2, [&](const Made& pair, const Made& three) {
    ForEachSum(pair.products, three.products, add);
    ForEachProduct(pair.sums, three.sums, FiveValues::kLargest, add);
    ForEachQuotient(three.values, pair.sums, 1, add);
    ForEachQuotient(pair.values, three.sums, 1, add);
  });
  return values;
}

Window ReachWithin(const Groups& groups, const Group& five, const FiveValues& values) {
  Window reached = values.Plus(0);
  groups.ForEachPart(five, 4, [&](Key part) { reached |= groups.MadeBy(part, 4).within; });
  return reached;
}

Window Targets() {
  Window targets;
  for (Value target = kFirst; target <= kLast; ++target) targets.Add(target);
  return targets;
}

// For each target, target / tile if that is exact. Otherwise 0, which no group of tiles makes.
using Cofactors = std::array<std::uint16_t, kLast + 1>;

Cofactors CofactorsOf(const Tile& tile) {
  Cofactors cofactors{};
  for (Value factor = 1; factor * tile.value <= kLast; ++factor) {
    cofactors[std::size_t{factor} * tile.value] = static_cast<std::uint16_t>(factor);
  }
  return cofactors;
}

// Adds to each selection what five of its tiles reach, alone or by a last step with the sixth.
// The values of five tiles are used at once and dropped: keeping them all would take 68 MB.
void ReachByFives(const Groups& groups, std::span<Window> selections) {
  std::vector<Cofactors> cofactors;
  std::ranges::transform(groups.tiles(), std::back_inserter(cofactors), CofactorsOf);
  const Window targets = Targets();
  for (const Group& five : groups.OfSize(5)) {
    const FiveValues values = ValuesOfFive(groups, five);
    const Window within = ReachWithin(groups, five, values);
    for (std::size_t at = 0; at < cofactors.size(); ++at) {
      const Tile& tile = groups.tiles()[at];
      if (!tile.IsLeftAfter(five.key)) continue;
      Window& reached = selections[groups.PlaceOf(five.key + tile.key)];
      reached |= within;
      reached |= values.Plus(static_cast<int>(tile.value));
      reached |= values.Plus(-static_cast<int>(tile.value));
      if (tile.value == 1) continue;
      reached.AddIf(targets, [&](Value target) {
        return values.BitOf(cofactors[at][target]) | values.BitOf(target * tile.value);
      });
    }
  }
}

SweptSelection Describe(const Groups& groups, const Group& six, const Window& reached) {
  SweptSelection selection;
  std::ranges::transform(six.tiles, selection.tiles.begin(),
                         [&](int at) { return static_cast<int>(groups.tiles()[at].value); });
  // Every standard library keeps a bitset as plain words, lowest first.
  selection.reached = std::bit_cast<decltype(selection.reached)>(reached);
  return selection;
}

}  // namespace
}  // namespace sweep

std::vector<SweptSelection> Sweep() {
  const sweep::Groups groups;
  const auto sixes = groups.OfSize(6);
  std::vector<sweep::Window> reached;
  reached.reserve(sixes.size());
  for (const auto& six : sixes) reached.push_back(sweep::ReachByThrees(groups, six));
  sweep::ReachByFours(groups, reached);
  sweep::ReachByFives(groups, reached);  // Last: it tests only the targets not yet reached.
  const sweep::Window targets = sweep::Targets();
  std::vector<SweptSelection> selections;
  selections.reserve(sixes.size());
  for (std::size_t at = 0; at < sixes.size(); ++at) {
    selections.push_back(sweep::Describe(groups, sixes[at], reached[at] &= targets));
  }
  return selections;
}

}  // namespace parlour::countdown
