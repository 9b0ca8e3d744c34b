// The numbers that an answer may still use: the tiles, and the results of its earlier steps.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/games/countdown/expression.h"
#include "common/games/countdown/lexer.h"
#include "common/result/result.h"

namespace parlour::countdown {

// Equal numbers are interchangeable in every later step, so it never matters which of them is
// taken, and no search is needed.
class Pool {
 public:
  explicit Pool(std::span<const int> tiles);

  // Adds a result, which Take finds by its true or its claimed value. A miscalculation in one step
  // is then reported as such, and not as a missing tile in the next step.
  void Add(std::int64_t value, std::int64_t claimed, Expression expression);

  // Uses up a number and returns how it was made. Prefers a result to a tile of the same value.
  std::optional<Expression> Take(std::int64_t number);

  // Explains why Take failed for the first token. The later tokens are used to count its uses.
  Refusal WhyUnavailable(std::span<const Token> tokens) const;

 private:
  struct Entry {
    std::int64_t value = 0;
    std::int64_t claimed = 0;
    Expression expression;
    bool dealt = false;
    bool used = false;

    bool Matches(std::int64_t number) const { return number == value || number == claimed; }
  };

  std::vector<Entry> entries_;
};

}  // namespace parlour::countdown
