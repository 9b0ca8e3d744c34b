// The first stage of reading an answer: from the characters that people type to tokens.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/games/countdown/answer.h"
#include "common/games/countdown/expression.h"

namespace parlour::countdown {

struct Token {
  enum class Kind : std::uint8_t { kNumber, kOperator, kOpen, kClose, kEquals, kBreak, kEnd };

  Kind kind = Kind::kEnd;
  std::string text;              // In ASCII or as Symbol gives it; safe to quote.
  std::int64_t number = 0;       // For kNumber. Clamped if it is too large.
  Operator op = Operator::kAdd;  // For kOperator.
  std::size_t begin = 0;
  std::size_t end = 0;
};

// The last token is a kEnd. A kBreak is any separator between two steps.
Result<std::vector<Token>, Fault> ReadTokens(std::string_view text);

}  // namespace parlour::countdown
