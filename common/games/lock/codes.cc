#include "common/games/lock/codes.h"

#include <algorithm>

namespace parlour::lock {
namespace {

// Increments a digit until it differs from earlier ones, if it must. False if the symbols run out.
bool SkipRepeats(const Shape& shape, Digits& digits, int place) {
  const auto earlier = std::span(digits).first(place);
  while (shape.distinct && std::ranges::count(earlier, digits[place]) > 0) ++digits[place];
  return digits[place] < shape.symbols;
}

void LowerFrom(const Shape& shape, Digits& digits, int first) {
  for (int place = first; place < shape.digits; ++place) {
    digits[place] = 0;
    SkipRepeats(shape, digits, place);
  }
}

}  // namespace

Code CodeOf(std::span<const int> digits) {
  Code code{};
  std::ranges::copy(digits, code.begin());
  return code;
}

Digits LowestCombination(const Shape& shape) {
  Digits digits(shape.digits);
  LowerFrom(shape, digits, 0);
  return digits;
}

bool NextCombination(const Shape& shape, Digits& digits) {
  for (int place = shape.digits - 1; place >= 0; --place) {
    ++digits[place];
    if (SkipRepeats(shape, digits, place)) {
      LowerFrom(shape, digits, place + 1);
      return true;
    }
  }
  return false;
}

std::int64_t RankOf(const Shape& shape, std::span<const int> digits) {
  std::int64_t rank = 0;
  for (int place = 0; place < shape.digits; ++place) {
    const int digit = digits[place];
    const auto taken = digits.first(shape.distinct ? place : 0);
    const auto lower = std::ranges::count_if(taken, [&](int other) { return other < digit; });
    rank = (rank * (shape.symbols - std::ssize(taken))) + digit - lower;
  }
  return rank;
}

}  // namespace parlour::lock
