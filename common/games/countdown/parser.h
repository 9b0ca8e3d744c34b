// The second stage of reading an answer: from tokens to steps of working.
//
//   working = step {break step}         term   = factor {["×" | "÷"] factor}
//   step    = sum {"=" sum}             factor = ["-"] number | open sum close
//   sum     = term {("+" | "-") term}
#pragma once

#include <span>
#include <vector>

#include "common/games/countdown/answer.h"
#include "common/games/countdown/lexer.h"

namespace parlour::countdown {

// Numbers and operators in postfix order, so the first is the leftmost number. An operator's begin
// and end cover both of its operands.
using Sum = std::vector<Token>;

// The sums that the equals signs of one step separate.
using Step = std::vector<Sum>;

// There is at least one step, and no step or sum is empty. A number may be negative, since it may
// be the result of a step.
Result<std::vector<Step>, Fault> ParseSteps(std::span<const Token> tokens);

}  // namespace parlour::countdown
