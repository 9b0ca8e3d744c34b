// The mind-reading trick: lists of numbers whose yes-or-no answers single out one number.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "common/result/result.h"

namespace parlour::number {

inline constexpr int kLargestNumber = 1'000'000;
inline constexpr int kLargestListNumber = 255;
inline constexpr int kDefaultListsMax = 31;
inline constexpr std::size_t kMostLists = 64;

// The numbers of one list, in rising order.
using List = std::vector<int>;

// The number, and any lie, that a set of answers reveals.
struct Reading {
  int number = 0;
  std::optional<int> lie;  // The index of the list that was answered falsely.

  bool operator==(const Reading&) const = default;
};

// Two numbers whose answers are too similar for the trick to tell them apart.
struct AmbiguousPair {
  int first = 0;
  int second = 0;
  int lists_apart = 0;  // How many lists hold just one of them.
};

class MagicLists {
 public:
  // Lists for 1..max. Each holds the numbers in which a given bit is set, the highest bit first. If
  // a lie is allowed, the parity lists of a Hamming code follow, so that it can be corrected.
  static Result<MagicLists> ForRange(int max, int lies = 0);

  // Custom lists for min..max: at most kMostLists, with no number outside that range. Any two
  // numbers must differ in at least one list, or in at least three if a lie is allowed.
  static Result<MagicLists, AmbiguousPair> FromLists(std::vector<List> lists, int min, int max,
                                                     int lies);

  const std::vector<List>& lists() const { return lists_; }
  int min() const { return min_; }
  int max() const { return max_; }

  // The number, if any, that fits the answers (one for each list) apart from the allowed lies.
  std::optional<Reading> Find(const std::vector<bool>& answers) const;

  // Every pairing of a number and a lie (none, past or future) that fits the answers so far.
  std::vector<Reading> Fitting(const std::vector<bool>& answers) const;

  // What a thinker with this number and lie says to the list at `index`.
  bool Answer(const Reading& reading, int index) const;

 private:
  MagicLists(std::vector<List> lists, int min, int max, int lies)
      : lists_(std::move(lists)), min_(min), max_(max), lies_(lies) {}

  std::vector<List> lists_;
  int min_;
  int max_;
  int lies_;
};

// A list as lines of right-aligned columns: 4 rows of 4 for the numbers up to 31.
std::vector<std::string> FormatList(std::span<const int> list);

}  // namespace parlour::number
