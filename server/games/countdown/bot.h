// How a bot plays Countdown.
#pragma once

#include "server/games/bot.h"

namespace parlour::countdown {

std::optional<std::int64_t> BotDecisionKey(const v1::Room& view, const v1::Player& me);
BotPlan PlanBot(const v1::Room& view, const v1::Player& me, Random& random);

}  // namespace parlour::countdown
