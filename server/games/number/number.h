// The number game's entry in the catalogue of games.
#pragma once

#include "server/games/catalogue.h"
#include "server/games/number/bot.h"

namespace parlour::number {

std::unique_ptr<Game> Start(const v1::RoomConfig& config);
std::string DescribeEvent(const v1::Event& event);
std::string DescribeReveal(const v1::RoundResult& result);
std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& round, const v1::RoundResult& result);
void WordMark(v1::Mark& mark);
inline bool HostMayMoveUnseated(const v1::SubmitMoveRequest& move) {
  return move.number().has_choose();
}

inline constexpr GameKind kGame{.field = v1::RoomConfig::kNumber,
                                .name = "number",
                                .start = Start,
                                .describe_event = DescribeEvent,
                                .describe_reveal = DescribeReveal,
                                .marks = Marks,
                                .word_mark = WordMark,
                                .bot = {BotDecisionKey, PlanBot},
                                .host_may_move_unseated = HostMayMoveUnseated};

}  // namespace parlour::number
