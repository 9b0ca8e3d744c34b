// Countdown's entry in the catalogue of games.
#pragma once

#include "server/games/catalogue.h"
#include "server/games/countdown/bot.h"
#include "server/games/countdown/sets.h"
#include "server/games/countdown/solo.h"

namespace parlour::countdown {

std::unique_ptr<Game> Start(const v1::RoomConfig& config);
std::string DescribeEvent(const v1::Event& event);
std::string DescribeReveal(const v1::RoundResult& result);
std::vector<v1::Mark> Marks(const v1::Event::RoundStarted& round, const v1::RoundResult& result);
void WordMark(v1::Mark& mark);
Result<> CheckPuzzles(const v1::RoomConfig& config);

inline constexpr GameKind kGame{.field = v1::RoomConfig::kCountdown,
                                .name = "countdown",
                                .start = Start,
                                .describe_event = DescribeEvent,
                                .describe_reveal = DescribeReveal,
                                .marks = Marks,
                                .word_mark = WordMark,
                                .bot = {BotDecisionKey, PlanBot},
                                .solo = kSolo,
                                .sets = kSets,
                                .check_puzzles = CheckPuzzles};

}  // namespace parlour::countdown
