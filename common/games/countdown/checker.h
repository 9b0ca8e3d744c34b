// The last stage of reading an answer: following its steps with the tiles and under the rules.
#pragma once

#include <span>

#include "common/countdown/answer.h"
#include "common/countdown/parser.h"
#include "common/countdown/puzzle.h"

namespace parlour::countdown {

// The answer is the result of the last step. An illegal step is reported before a wrong claim.
Result<Answer, Fault> CheckSteps(std::span<const Step> steps, std::span<const int> tiles,
                                 Rules rules);

}  // namespace parlour::countdown
