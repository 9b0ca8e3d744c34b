// The lock game's entry in the catalogue of games.
#pragma once

#include "server/games/catalogue.h"
#include "server/games/lock/bot.h"
#include "server/games/lock/sets.h"
#include "server/games/lock/solo.h"

namespace parlour::lock {

std::unique_ptr<Game> Start(const v1::RoomConfig& config);
std::string DescribeEvent(const v1::Event& event);
std::string DescribeReveal(const v1::RoundResult& result);
void WordMark(v1::Mark& mark);

inline void AllowByLink(const v1::AllowByLinkRequest& request, v1::SubmitMoveRequest& move) {
  auto& allow = *move.mutable_lock()->mutable_allow();
  if (request.has_attempts()) allow.set_attempts(request.attempts());
}

std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& round, const v1::RoundResult& result);
Result<> CheckBotsMaySit(const v1::RoomConfig& config);
bool HostMayMoveUnseated(const v1::SubmitMoveRequest& move);

inline bool IsSlow(const v1::SubmitMoveRequest& move) {
  constexpr int kMostLocksAddedQuickly = 20;
  return move.lock().add().count() > kMostLocksAddedQuickly;
}

inline constexpr GameKind kGame{.field = v1::RoomConfig::kLock,
                                .name = "lock",
                                .start = Start,
                                .describe_event = DescribeEvent,
                                .describe_reveal = DescribeReveal,
                                .marks = Marks,
                                .word_mark = WordMark,
                                .bot = {BotDecisionKey, PlanBot},
                                .solo = kSolo,
                                .sets = kSets,
                                .check_puzzles = CheckOwnLocks,
                                .allow_by_link = AllowByLink,
                                .check_bots_may_sit = CheckBotsMaySit,
                                .is_slow = IsSlow,
                                .host_may_move_unseated = HostMayMoveUnseated};

}  // namespace parlour::lock
