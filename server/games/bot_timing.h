// Helpers for the bots of every game: settings by level, delays, and repeatable random draws.
#pragma once

#include <string_view>

#include "server/games/bot.h"

namespace parlour {

inline constexpr Time kShortestBotDelay{250};

// With less time than this, a bot that could go on trying stops instead.
inline constexpr Time kBotGiveUpMargin{2'000};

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
Time Jittered(Time usual, Random& random);

// `wanted`, shortened if necessary so that `moves` such delays fit in the time left.
Time CapToTimeLeft(Time wanted, const v1::Room& view, int moves, Random& random);

// The delay before a move that usually takes `usual`: Jittered, then CapToTimeLeft.
Time MoveDelay(Time usual, const v1::Room& view, int moves, Random& random);

bool TimeIsNearlyUp(const v1::Room& view);

// Gives the same draws for the same bot, round and topic, so that a stateless bot can repeat an
// earlier choice. Anyone could reproduce the draws, so never use them for a secret.
Random BotRng(const v1::Room& view, const v1::Player& bot, std::string_view topic);

}  // namespace parlour
