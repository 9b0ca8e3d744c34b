#include "client/console/session/wording/match_wording.h"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>
#include <list>
#include <ranges>
#include <utility>

#include "client/console/games/catalogue.h"

namespace parlour::client {

std::string_view GameTitle(v1::Game game) { return UiOf(game).Info().title; }

std::string DescribeTime(std::int64_t unix_time_ms) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(unix_time_ms / 1'000));
}

std::string DescribeSeries(const v1::Room& room) {
  constexpr int kMostListed = 4;
  std::list<v1::Seat> seats(room.seats().begin(), room.seats().end());
  seats.sort([](const auto& one, const auto& other) { return one.wins() > other.wins(); });
  if (room.match() < 2 || seats.empty() || seats.front().wins() == 0) return "";
  Lines scores;
  for (const v1::Seat& seat : seats | std::views::take(kMostListed))
    scores.push_back(fmt::format("{} {}", seat.player().name(), seat.wins()));
  return fmt::format("Series: {}.", fmt::join(scores, ", "));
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
