#include "common/games/countdown/pool.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

namespace parlour::countdown {
namespace {

std::string InWords(std::size_t count) {
  constexpr std::array<std::string_view, 8> kCounts{"no",   "one",  "two", "three",
                                                    "four", "five", "six", "seven"};
  return count < kCounts.size() ? std::string(kCounts[count]) : std::to_string(count);
}

}  // namespace

Pool::Pool(std::span<const int> tiles) {
  for (const int tile : tiles) {
    entries_.push_back(
        {.value = tile, .claimed = tile, .expression = Expression(tile), .dealt = true});
  }
}

void Pool::Add(std::int64_t value, std::int64_t claimed, Expression expression) {
  entries_.push_back({.value = value, .claimed = claimed, .expression = std::move(expression)});
}

std::optional<Expression> Pool::Take(std::int64_t number) {
  for (Entry& entry : std::views::reverse(entries_)) {
    if (entry.used || !entry.Matches(number)) continue;
    entry.used = true;
    return entry.expression;
  }
  return std::nullopt;
}

Refusal Pool::WhyUnavailable(std::span<const Token> tokens) const {
  const Token& wanted = tokens.front();
  std::size_t dealt = 0;
  std::size_t made = 0;
  for (const Entry& entry : entries_) {
    if (entry.Matches(wanted.number)) ++(entry.dealt ? dealt : made);
  }
  if (dealt + made == 0 && wanted.text.starts_with('-')) {
    return Refuse(reason::kSyntax, "The \"-\" at character {position} needs a number before it.",
                  "position"_a = wanted.begin + 1);
  }
  if (dealt + made == 0)
    return Refuse(reason::kTileNotAvailable, "No {tile} was dealt.", "tile"_a = wanted.text);
  const std::size_t used = dealt + made + std::ranges::count_if(tokens, [&](const Token& token) {
                             return token.kind == wanted.kind && token.number == wanted.number;
                           });
  const bool one = dealt + made == 1;
  const std::string_view source = dealt == 0 ? "made" : "dealt or made";
  return Refuse(reason::kTileNotAvailable,
                "Only {available} {tile}{verb} {source}, and you used {used}.",
                "available"_a = InWords(dealt + made), "tile"_a = wanted.text,
                "verb"_a = one ? " was" : "s were", "source"_a = made == 0 ? "dealt" : source,
                "used"_a = InWords(used));
}

}  // namespace parlour::countdown
