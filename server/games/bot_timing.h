// What the bots of every game share: their levels, their pace, and a stand-in for memory.
#pragma once

#include <string_view>

#include "server/games/bot.h"

namespace parlour {

inline constexpr Time kQuickestBotMove{250};

// With less time than this, a bot that could go on trying stops instead.
inline constexpr Time kBotsLastMoment{2'000};

template <typename T>
struct ByLevel {
  T easy;
  T normal;
  T hard;

  const T& Of(const v1::Player& bot) const {
    if (bot.bot_level() == v1::BOT_LEVEL_EASY) return easy;
    return bot.bot_level() == v1::BOT_LEVEL_HARD ? hard : normal;
  }
};

inline bool Chance(int percent, Random& random) { return random.Between(1, 100) <= percent; }

// From 60% to 140% of the usual time.
Time Roughly(Time usual, Random& random);

// The wanted time, cut short so that the clock leaves room for `moves` such moves.
Time InTime(Time wanted, const v1::Room& view, int moves, Random& random);

// A person's time over a move that usually takes `usual`: both of the above.
Time Pace(Time usual, const v1::Room& view, int moves, Random& random);

bool TimeIsNearlyUp(const v1::Room& view);

// The same draws whenever this bot thinks about this topic in this round, so that it can hold to
// a thought without remembering it. Anyone could repeat them: never draw a secret from these.
Random BotRng(const v1::Room& view, const v1::Player& bot, std::string_view topic);

}  // namespace parlour
