#include "server/games/bot_timing.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <random>

namespace parlour {

Time Jittered(Time usual, Random& random) { return usual * random.Between(600, 1'400) / 1'000; }

Time CapToTimeLeft(Time wanted, const v1::Room& view, int moves, Random& random) {
  if (view.has_time_left_ms()) {
    const Time share = Time(view.time_left_ms()) * random.Between(700, 900) / 1'000 / moves;
    wanted = std::min(wanted, share);
  }
  return std::max(wanted, kShortestBotDelay);
}

Time MoveDelay(Time usual, const v1::Room& view, int moves, Random& random) {
  return CapToTimeLeft(Jittered(usual, random), view, moves, random);
}

bool TimeIsNearlyUp(const v1::Room& view) {
  return view.has_time_left_ms() && Time(view.time_left_ms()) < kBotGiveUpMargin;
}

Random BotRng(const v1::Room& view, const v1::Player& bot, std::string_view topic) {
  const std::string key = fmt::format("{} {} {} {}", view.id(), view.round(), bot.id(), topic);
  std::array<std::uint32_t, 2> halves{};
  std::seed_seq(key.begin(), key.end()).generate(halves.begin(), halves.end());
  return Random((std::uint64_t{halves[0]} << 32U) | halves[1]);
}

}  // namespace parlour
