// How a bot sets and cracks locks.
#pragma once

#include "server/games/bot.h"

namespace parlour::lock {

std::optional<std::int64_t> BotDecisionKey(const v1::Room& view, const v1::Player& me);
BotPlan PlanBot(const v1::Room& view, const v1::Player& me, Random& random);

}  // namespace parlour::lock
