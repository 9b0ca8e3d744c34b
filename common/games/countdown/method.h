// Tells whether two workings are one method.
#pragma once

#include <string>

#include "common/games/countdown/expression.h"

namespace parlour::countdown {

struct Method {
  // Equal for workings that differ only by order, by grouping, or by steps that do nothing.
  std::string text;
  bool had_idle_step = false;  // The working had a step that does nothing.
};

// A step does nothing if its result is one of its own two numbers, as in 7 × 1, 7 + 0, 10 - 5 and
// 25 ÷ 5. It counts even if it appears only after regrouping, as in 4 + 7 - 4. The expression must
// be legal.
Method MethodOf(const Expression& expression);

}  // namespace parlour::countdown
