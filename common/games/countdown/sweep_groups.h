// Every distinct group of up to six `tv` tiles, and the values that the small groups make.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <vector>

#include "common/games/countdown/sweep.h"
#include "common/games/countdown/sweep_bitmap.h"

namespace parlour::countdown::sweep {

// A group's count of each tile, as a mixed-radix number. The key of a union is the sum of the keys.
using Key = std::uint32_t;

struct Tile {
  Value value = 0;
  Key key = 0;
  Key copies = 0;  // In the deck.

  bool IsLeftAfter(Key group) const { return group / key % (copies + 1) < copies; }
};

struct Group {
  Key key = 0;
  int size = 0;
  std::array<std::uint8_t, 6> tiles{};  // Indexes into Groups::tiles(), in rising order.
};

// The values that up to four tiles make when all are used. Each list is sorted, without duplicates.
struct Made {
  std::vector<Value> values;
  std::vector<Value> sums;      // The last step is + or -. Only for two or three tiles.
  std::vector<Value> products;  // The last step is × or ÷. Likewise.
  Window within;                // What it makes with all its tiles or fewer.
  // The values small enough that subtracting a pair's product can give a target.
  Bitmap<(75 * 100) + kLastSweptTarget> low;
};

class Groups {
 public:
  static constexpr int kLargestListed = 4;

  Groups();

  std::span<const Tile> tiles() const { return tiles_; }
  std::span<const Group> OfSize(int size) const { return by_size_[size]; }

  // The group's index among those of its size.
  std::size_t PlaceOf(Key key) const { return places_[key]; }

  const Made& MadeBy(Key key, int size) const { return made_[size][places_[key]]; }

  // Visits the key of each distinct part of the given size.
  template <typename Visit>
  void ForEachPart(const Group& group, int size, const Visit& visit) const {
    ExtendPart(group, 0, size, 0, visit);
  }

  // Visits what the two sides make, for each distinct split. The first side has `size` tiles.
  template <typename Visit>
  void ForEachSplit(const Group& group, int size, const Visit& visit) const {
    ForEachPart(group, size, [&](Key side) {
      const Key rest = group.key - side;
      if (2 * size == group.size && side > rest) return;
      visit(MadeBy(side, size), MadeBy(rest, group.size - size));
    });
  }

 private:
  template <typename Visit>
  void ExtendPart(const Group& group, int from, int wanted, Key part, const Visit& visit) const {
    for (int at = from; at + wanted <= group.size; ++at) {
      if (at > from && group.tiles[at] == group.tiles[at - 1]) continue;
      const Key longer = part + tiles_[group.tiles[at]].key;
      if (wanted == 1) {
        visit(longer);
      } else {
        ExtendPart(group, at + 1, wanted - 1, longer, visit);
      }
    }
  }

  void ListGroups(int size);
  Made Make(const Group& group) const;

  std::vector<Tile> tiles_;
  std::array<std::vector<Group>, 7> by_size_;
  std::vector<std::uint16_t> places_;  // By key.
  std::array<std::vector<Made>, kLargestListed + 1> made_;
};

// Visits the sum and the difference of each value of one list with each of the other.
template <typename Visit>
void ForEachSum(std::span<const Value> ones, std::span<const Value> others, const Visit& visit) {
  for (const Value one : ones) {
    for (const Value other : others) {
      visit(one + other);
      if (one != other) visit(one > other ? one - other : other - one);
    }
  }
}

// Visits the products up to `largest`. Both lists must be sorted. Here and in ForEachQuotient a
// step with 1 may be skipped, because fewer tiles make the same value.
template <typename Visit>
void ForEachProduct(std::span<const Value> factors, std::span<const Value> values, Value largest,
                    const Visit& visit) {
  for (const Value factor : factors) {
    if (factor == 1) continue;
    for (const Value value : values) {
      if (value * factor > largest) break;
      visit(value * factor);
    }
  }
}

// Visits the exact quotients that are at least `least`. Both lists must be sorted.
template <typename Visit>
void ForEachQuotient(std::span<const Value> values, std::span<const Value> divisors, Value least,
                     const Visit& visit) {
  for (const Value divisor : divisors) {
    if (divisor == 1) continue;
    if (values.empty() || values.back() < least * divisor) break;
    // Multiplying by the rounded-up reciprocal finds every exact quotient, faster than dividing.
    const std::uint64_t reciprocal = std::uint64_t{UINT32_MAX / divisor} + 1;
    for (const Value value : std::views::reverse(values)) {
      if (value < least * divisor) break;
      const auto quotient = static_cast<Value>(value * reciprocal >> 32);
      if (quotient * divisor == value) visit(quotient);
    }
  }
}

}  // namespace parlour::countdown::sweep
