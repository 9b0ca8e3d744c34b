// The lock game's entry in the catalogue of games.
#pragma once

#include "server/games/catalogue.h"
#include "server/games/lock/bot.h"

namespace parlour::lock {

Result<> ResolveConfig(v1::RoomConfig& config);
std::unique_ptr<Game> Start(const v1::RoomConfig& config);
std::string DescribeEvent(const v1::Event& event);
std::string DescribeReveal(const v1::RoundResult& result);
std::vector<std::string> ConflictingOptions(const v1::RoomConfig& config);
std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& round, const v1::RoundResult& result);
Result<> CheckBotsMaySit(const v1::RoomConfig& config);
bool HostMayMoveUnseated(const v1::SubmitMoveRequest& move);

inline bool IsSlow(const v1::SubmitMoveRequest& move) {
  constexpr int kMostLocksAddedQuickly = 20;
  return move.lock().add().count() > kMostLocksAddedQuickly;
}

inline constexpr GameKind kGame{.field = v1::RoomConfig::kLock,
                                .name = "lock",
                                .resolve_config = ResolveConfig,
                                .start = Start,
                                .describe_event = DescribeEvent,
                                .describe_reveal = DescribeReveal,
                                .marks = Marks,
                                .bot = {BotDecisionKey, PlanBot},
                                .conflicting_options = ConflictingOptions,
                                .check_bots_may_sit = CheckBotsMaySit,
                                .is_slow = IsSlow,
                                .host_may_move_unseated = HostMayMoveUnseated};

}  // namespace parlour::lock
