#include "client/console/session/wording/match_wording.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "client/console/games/catalogue.h"

namespace parlour::client {

std::string_view GameTitle(v1::Game game) { return UiOf(game).Info().title; }

std::string DescribeTime(std::int64_t unix_time_ms) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(unix_time_ms / 1'000));
}

int PlaceOf(const v1::Score& score, const v1::MatchResult& result) {
  const auto standing = [&result](const v1::Score& one) {
    if (result.corrected())
      return std::pair(std::ranges::count(result.winners(), one.player().id(), &v1::Player::id) > 0,
                       0);
    return std::pair(
        std::ranges::count(result.forfeited(), one.player().id(), &v1::Player::id) == 0,
        one.points());
  };
  const auto is_ahead = [&](const v1::Score& other) { return standing(other) > standing(score); };
  return 1 + static_cast<int>(std::ranges::count_if(result.scores(), is_ahead));
}

}  // namespace parlour::client
