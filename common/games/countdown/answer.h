// Reading a Countdown answer as people write it, and checking it against the tiles and the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "common/games/countdown/expression.h"
#include "common/games/countdown/puzzle.h"
#include "common/result/result.h"

namespace parlour::countdown {

inline constexpr std::size_t kLongestAnswer = 1000;  // In bytes.
inline constexpr int kDeepestBrackets = 32;

struct Answer {
  std::int64_t value = 0;
  Expression expression;  // Over tiles only: working in steps is folded into one expression.
};

// Why an answer is refused, and where. The range [begin, end) counts characters, not bytes, from 0.
// It is empty if the fault is that something is missing.
struct Fault {
  Refusal refusal;
  std::size_t begin = 0;
  std::size_t end = 0;
};

// Accepts one expression, with or without a claimed result, or working in steps, which may be
// chained as in "6 × 11 = 66 + 2". The text need not be valid UTF-8.
Result<Answer, Fault> ReadAnswer(std::string_view text, std::span<const int> tiles, Rules rules);

struct NextLine {
  Answer answer;
  std::vector<std::string> working;  // The earlier lines that go with the new one, and then that.
};

// Reads working that is given a line at a time, so that `text` may use the results of `earlier`
// lines. Lines that it cannot follow, as after a fresh start, are dropped. A line that starts with
// an operator goes on from the latest result.
Result<NextLine, Fault> ReadNextLine(std::span<const std::string> earlier, std::string_view text,
                                     std::span<const int> tiles, Rules rules);

// Each of these two refuses a line that can be read: for an operator that is left out, or for a
// step whose result is not given.
Result<Ok, Fault> CheckOperators(std::string_view text, Operators operators);
Result<Ok, Fault> CheckResultsAreGiven(std::string_view text);

}  // namespace parlour::countdown
