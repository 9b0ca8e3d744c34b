// Countdown's entry in the catalogue of games.
#pragma once

#include "server/games/catalogue.h"
#include "server/games/countdown/bot.h"

namespace parlour::countdown {

Result<> Settle(v1::RoomConfig& config);
std::unique_ptr<Game> Start(const v1::RoomConfig& config);
std::string DescribeEvent(const v1::Event& event);
std::string DescribeReveal(const v1::RoundResult& result);

inline constexpr GameKind kGame{
    v1::RoomConfig::kCountdown, "countdown", Settle, Start, DescribeEvent, DescribeReveal,
    {CueBot, PlanBot}};

}  // namespace parlour::countdown
