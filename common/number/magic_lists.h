// The mind-reading trick: lists of numbers whose yes-or-no answers single out one number.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/base/result.h"

namespace parlour::number {

inline constexpr int kLargestNumber = 1'000'000;
inline constexpr int kLargestListNumber = 255;

// The numbers of one list, in rising order.
using List = std::vector<int>;

class MagicLists {
 public:
  // Lists for 1..max. Each holds the numbers that have one bit set, the highest bit first.
  static Result<MagicLists> ForRange(int max);

  const std::vector<List>& lists() const { return lists_; }

  // The number that fits one answer for each list, if any does.
  std::optional<int> Find(const std::vector<bool>& answers) const;

 private:
  MagicLists(std::vector<List> lists, int max) : lists_(std::move(lists)), max_(max) {}

  std::vector<List> lists_;
  int max_;
};

// A list as lines of right-aligned columns: 4 rows of 4 for the numbers up to 31.
std::vector<std::string> FormatList(std::span<const int> list);

}  // namespace parlour::number
