// Countdown's entry in the catalogue of games.
#pragma once

#include "server/games/catalogue.h"
#include "server/games/countdown/bot.h"

namespace parlour::countdown {

Result<> ResolveConfig(v1::RoomConfig& config);
std::unique_ptr<Game> Start(const v1::RoomConfig& config);
std::string DescribeEvent(const v1::Event& event);
std::string DescribeReveal(const v1::RoundResult& result);
std::vector<std::string> ConflictingOptions(const v1::RoomConfig& config);

inline constexpr GameKind kGame{.field = v1::RoomConfig::kCountdown,
                                .name = "countdown",
                                .resolve_config = ResolveConfig,
                                .start = Start,
                                .describe_event = DescribeEvent,
                                .describe_reveal = DescribeReveal,
                                .bot = {BotDecisionKey, PlanBot},
                                .conflicting_options = ConflictingOptions};

}  // namespace parlour::countdown
