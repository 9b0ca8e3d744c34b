// The lock game's entry in the catalogue of games.
#pragma once

#include "server/games/catalogue.h"
#include "server/games/lock/bot.h"

namespace parlour::lock {

Result<> Settle(v1::RoomConfig& config);
std::unique_ptr<Game> Start(const v1::RoomConfig& config);
std::string DescribeEvent(const v1::Event& event);
std::string DescribeReveal(const v1::RoundResult& result);

inline constexpr GameKind kGame{v1::RoomConfig::kLock, "lock",         Settle,           Start,
                                DescribeEvent,         DescribeReveal, {CueBot, PlanBot}};

}  // namespace parlour::lock
