// The numbers that an answer may still use: the tiles, and the results of its earlier steps.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/base/result.h"
#include "common/games/countdown/expression.h"
#include "common/games/countdown/lexer.h"

namespace parlour::countdown {

// Equal numbers can stand in for each other in every later step, so which of them is taken never
// decides whether an answer is right, and no search is needed.
class Pool {
 public:
  explicit Pool(std::span<const int> tiles);

  // Adds a result. It answers to its claimed value too, so that a slip in one step is reported as
  // that slip, and not as a missing tile in the next.
  void Add(std::int64_t value, std::int64_t claimed, Expression expression);

  // Uses up a number and says how it was made. A result goes before a tile of the same value.
  std::optional<Expression> Take(std::int64_t number);

  // Why the first of these tokens, a number, cannot be taken. The rest are those that follow it.
  Refusal Shortage(std::span<const Token> tokens) const;

 private:
  struct Entry {
    std::int64_t value = 0;
    std::int64_t claimed = 0;
    Expression expression;
    bool dealt = false;
    bool used = false;

    bool AnswersTo(std::int64_t number) const { return number == value || number == claimed; }
  };

  std::vector<Entry> entries_;
};

}  // namespace parlour::countdown
