#include "common/games/lock/combination.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>

#include "common/text/text.h"

namespace parlour::lock {
namespace {

constexpr std::string_view kFigures = "0123456789";

// The runs of figures in `text`, which must have nothing else but separators.
Result<std::vector<std::string>> RunsOfFigures(std::string text) {
  for (const std::string_view dash : {"‐", "–", "—", "−"}) {
    for (auto at = text.find(dash); at != std::string::npos; at = text.find(dash)) {
      text.replace(at, dash.size(), 1, '-');
    }
  }
  bool negative = text.starts_with('-');
  std::vector<std::string> runs;
  for (auto at = text.find_first_of(kFigures); at != std::string::npos;) {
    const auto end = text.find_first_not_of(kFigures, at);
    // A dash with a numeral after it but none before it is a minus sign.
    if (at >= 2 && text[at - 1] == '-' && kFigures.find(text[at - 2]) == std::string_view::npos) {
      negative = true;
    }
    runs.push_back(text.substr(at, end - at));
    at = text.find_first_of(kFigures, end);
  }
  if (runs.empty() || negative || text.find_first_not_of("0123456789 ,-.[]") != std::string::npos) {
    return Refuse(reason::kSyntax, "Type the digits only, as in 0042 or 12-39-7.");
  }
  return runs;
}

}  // namespace

Result<> CheckShape(const Shape& shape) {
  if (shape.digits < 1 || shape.digits > kMostDigits) {
    return Refuse(reason::kBadConfig, "A lock has 1 to {most} digits, not {digits}.",
                  "most"_a = kMostDigits, "digits"_a = shape.digits, "detail"_a = "digit_count");
  }
  if (shape.symbols < 2 || shape.symbols > kMostSymbols) {
    return Refuse(reason::kBadConfig, "A lock has 2 to {most} symbols, not {symbols}.",
                  "most"_a = kMostSymbols, "symbols"_a = shape.symbols,
                  "detail"_a = "symbol_count");
  }
  if (shape.distinct && shape.digits > shape.symbols) {
    return Refuse(reason::kBadConfig,
                  "{digits} distinct digits need at least {digits} symbols, not {symbols}.",
                  "digits"_a = shape.digits, "symbols"_a = shape.symbols,
                  "detail"_a = "too_few_symbols");
  }
  return Ok{};
}

Result<> CheckDigit(const Shape& shape, int digit) {
  if (digit >= 0 && digit < shape.symbols) return Ok{};
  return Refuse(reason::kDigitOutOfRange, "Each digit of this lock is from 0 to {most}.",
                "most"_a = shape.symbols - 1);
}

Result<> CheckCombination(const Shape& shape, std::span<const int> digits) {
  if (std::ssize(digits) != shape.digits) {
    return Refuse(reason::kWrongLength, "This lock has {digits}, and you gave {count}.",
                  "digits"_a = Amount(shape.digits, "digit"), "count"_a = digits.size());
  }
  std::bitset<kMostSymbols> used;
  for (const int digit : digits) {
    PARLOUR_TRY(CheckDigit(shape, digit));
    if (shape.distinct && used[digit]) {
      return Refuse(reason::kRepeatedDigit, "The digits of this lock must all be different.");
    }
    used[digit] = true;
  }
  return Ok{};
}

Digits RandomCombination(const Shape& shape, Random& random) {
  Digits digits;
  while (std::ssize(digits) < shape.digits) {
    const int digit = random.Between(0, shape.symbols - 1);
    if (!shape.distinct || std::ranges::count(digits, digit) == 0) digits.push_back(digit);
  }
  return digits;
}

Result<Digits> ReadDigits(const Shape& shape, std::string_view typed) {
  const auto runs = RunsOfFigures(Folded(typed));
  PARLOUR_TRY(runs);
  Digits digits;
  const std::string figures = fmt::format("{}", fmt::join(*runs, ""));
  // With one run for each digit, runs are not split: "1 2 3 14" is out of range, not 12314.
  const bool runs_are_digits = runs->size() > 1 && std::ssize(*runs) == shape.digits;
  const bool figures_are_digits =
      shape.symbols <= 10 || (runs->size() == 1 && std::ssize(figures) == shape.digits);
  if (figures_are_digits && !runs_are_digits) {
    for (const char figure : figures) digits.push_back(figure - '0');
    return digits;
  }
  for (const std::string& run : *runs) {
    const auto value = ParseInteger(run);
    if (!value || *value >= kMostSymbols) {
      return Refuse(
          reason::kDigitOutOfRange,
          "Each digit of this lock is from 0 to {most}. Put a space or a dash between them.",
          "most"_a = shape.symbols - 1);
    }
    digits.push_back(static_cast<int>(*value));
  }
  return digits;
}

std::string FormatDigits(std::span<const int> digits) {
  const bool wide = std::ranges::any_of(digits, [](int digit) { return digit > 9; });
  return fmt::format("{}", fmt::join(digits, wide ? "-" : ""));
}

}  // namespace parlour::lock
