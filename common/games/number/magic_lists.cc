#include "common/games/number/magic_lists.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace parlour::number {
namespace {

// The numbers in which an odd count of the mask's bits is set.
List OddUnder(unsigned mask, int max) {
  List list;
  for (int number = 1; number <= max; ++number) {
    if (std::popcount(static_cast<unsigned>(number) & mask) % 2 == 1) list.push_back(number);
  }
  return list;
}

// Hamming code: each bit gets a unique label with at least two ones, and mask n holds the bits
// whose label has bit n set. A lie about one bit then breaks exactly the parities in its label.
std::vector<unsigned> ParityMasks(int bits) {
  std::vector<unsigned> masks;
  unsigned label = 2;
  for (int bit = 0; bit < bits; ++bit) {
    label += std::has_single_bit(label + 1) ? 2 : 1;
    masks.resize(std::bit_width(label));
    for (std::size_t place = 0; place < masks.size(); ++place)
      masks[place] |= ((label >> place) & 1U) << bit;
  }
  return masks;
}

}  // namespace

Result<MagicLists> MagicLists::ForRange(int max, int lies) {
  if (max < 2 || max > kLargestListNumber) {
    return Refuse(reason::kBadConfig,
                  "With lists the largest number is from 2 to {most}, not {value}.",
                  "most"_a = kLargestListNumber, "value"_a = max, "detail"_a = "list_number_range");
  }
  if (lies < 0 || lies > 1)
    return Refuse(reason::kBadConfig, "The trick allows 0 lies or 1, not {lies}.", "lies"_a = lies);
  const int bits = static_cast<int>(std::bit_width(static_cast<unsigned>(max)));
  std::vector<List> lists;
  for (int bit = bits - 1; bit >= 0; --bit) lists.push_back(OddUnder(1U << bit, max));
  if (lies == 1) {
    for (const unsigned mask : ParityMasks(bits)) lists.push_back(OddUnder(mask, max));
  }
  return MagicLists(std::move(lists), 1, max, lies);
}

Result<MagicLists, AmbiguousPair> MagicLists::FromLists(std::vector<List> lists, int min, int max,
                                                        int lies) {
  std::vector<std::uint64_t> answers(max - min + 1);  // For each number, a bit for each list.
  for (std::size_t index = 0; index < lists.size(); ++index) {
    for (const int number : lists[index]) answers[number - min] |= std::uint64_t{1} << index;
  }
  for (int second = min + 1; second <= max; ++second) {
    for (int first = min; first < second; ++first) {
      const int apart = std::popcount(answers[first - min] ^ answers[second - min]);
      if (apart <= 2 * lies) return AmbiguousPair{first, second, apart};
    }
  }
  return MagicLists(std::move(lists), min, max, lies);
}

std::optional<Reading> MagicLists::Find(const std::vector<bool>& answers) const {
  if (answers.size() != lists_.size()) return std::nullopt;
  for (int number = min_; number <= max_; ++number) {
    Reading reading{.number = number};
    int lies = 0;
    for (std::size_t index = 0; index < lists_.size(); ++index) {
      if (std::ranges::binary_search(lists_[index], number) == answers[index]) continue;
      reading.lie = static_cast<int>(index);
      ++lies;
    }
    if (lies <= lies_) return reading;
  }
  return std::nullopt;
}

std::vector<Reading> MagicLists::Fitting(const std::vector<bool>& answers) const {
  std::vector<Reading> fitting;
  const auto consider = [&](const Reading& reading) {
    for (int index = 0; index < std::ssize(answers); ++index) {
      if (Answer(reading, index) != answers[index]) return;
    }
    fitting.push_back(reading);
  };
  for (int number = min_; number <= max_; ++number) {
    consider({.number = number});
    for (int lie = 0; lies_ > 0 && lie < std::ssize(lists_); ++lie) consider({number, lie});
  }
  return fitting;
}

bool MagicLists::Answer(const Reading& reading, int index) const {
  return std::ranges::binary_search(lists_[index], reading.number) != (reading.lie == index);
}

std::vector<std::string> FormatList(std::span<const int> list) {
  std::size_t columns = 4;
  while (columns < 16 && list.size() > columns * columns) columns *= 2;
  const int largest = list.empty() ? 0 : list.back();
  const std::size_t width = 1 + fmt::formatted_size("{:2}", largest);
  std::vector<std::string> rows;
  for (std::size_t index = 0; index < list.size(); ++index) {
    if (index % columns == 0) rows.emplace_back();
    rows.back() += fmt::format("{:>{}}", list[index], width);
  }
  return rows;
}

}  // namespace parlour::number
