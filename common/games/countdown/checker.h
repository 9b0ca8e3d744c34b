// The last stage of reading an answer: checking its steps against the tiles and the rules.
#pragma once

#include <span>

#include "common/games/countdown/answer.h"
#include "common/games/countdown/parser.h"
#include "common/games/countdown/puzzle.h"

namespace parlour::countdown {

// The answer is the result of the last step. An illegal step is reported before a wrong claim.
Result<Answer, Fault> CheckSteps(std::span<const Step> steps, std::span<const int> tiles,
                                 Rules rules);

}  // namespace parlour::countdown
