#include "common/number/magic_lists.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace parlour::number {

Result<MagicLists> MagicLists::ForRange(int max) {
  if (max < 2 || max > kLargestListNumber) {
    return Refuse(reason::kBadConfig, "With lists the largest number is from 2 to {}, not {}.",
                  kLargestListNumber, max);
  }
  std::vector<List> lists;
  for (auto bit = static_cast<int>(std::bit_floor(static_cast<unsigned>(max))); bit > 0; bit /= 2) {
    List& list = lists.emplace_back();
    for (int number = 1; number <= max; ++number) {
      if ((number & bit) != 0) list.push_back(number);
    }
  }
  return MagicLists(std::move(lists), max);
}

std::optional<int> MagicLists::Find(const std::vector<bool>& answers) const {
  for (int number = 1; number <= max_; ++number) {
    const auto agrees = [number](const List& list, bool answer) {
      return std::ranges::binary_search(list, number) == answer;
    };
    if (std::ranges::equal(lists_, answers, agrees)) return number;
  }
  return std::nullopt;
}

std::vector<std::string> FormatList(std::span<const int> list) {
  std::size_t columns = 4;
  while (list.size() > columns * columns) columns *= 2;
  const int width = !list.empty() && list.back() > 99 ? 4 : 3;
  std::vector<std::string> rows;
  for (std::size_t index = 0; index < list.size(); ++index) {
    if (index % columns == 0) rows.emplace_back();
    rows.back() += fmt::format("{:>{}}", list[index], width);
  }
  return rows;
}

}  // namespace parlour::number
