// Countdown's entry in the catalogue of games.
#pragma once

#include "server/games/catalogue.h"
#include "server/games/countdown/bot.h"

namespace parlour::countdown {

Result<> ResolveConfig(v1::RoomConfig& config);
std::unique_ptr<Game> Start(const v1::RoomConfig& config);
std::string DescribeEvent(const v1::Event& event);
std::string DescribeReveal(const v1::RoundResult& result);
std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& round, const v1::RoundResult& result);
int MovePuzzles(v1::RoomConfig& from, v1::RoomConfig& to);
std::vector<std::string> ConflictingOptions(const v1::RoomConfig& config);

inline constexpr GameKind kGame{.field = v1::RoomConfig::kCountdown,
                                .name = "countdown",
                                .resolve_config = ResolveConfig,
                                .start = Start,
                                .describe_event = DescribeEvent,
                                .describe_reveal = DescribeReveal,
                                .marks = Marks,
                                .bot = {BotDecisionKey, PlanBot},
                                .move_puzzles = MovePuzzles,
                                .conflicting_options = ConflictingOptions};

}  // namespace parlour::countdown
