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
  std::string text;              // In plain form, safe to quote.
  std::int64_t number = 0;       // Of a kNumber. One that does not fit is the largest that does.
  Operator op = Operator::kAdd;  // Of a kOperator.
  std::size_t begin = 0;
  std::size_t end = 0;
};

// The last token is a kEnd. A kBreak stands for whatever parts two steps.
Result<std::vector<Token>, Fault> ReadTokens(std::string_view text);

}  // namespace parlour::countdown
