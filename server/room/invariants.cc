#include "server/room/invariants.h"

#include <algorithm>
#include <ranges>

namespace parlour::room {

std::string_view BrokenInvariant(const State& state) {
  std::vector<std::string_view> members;
  members.reserve(state.seats.size() + state.spectators.size());
  for (const Seat& seat : state.seats) members.emplace_back(seat.player.id());
  for (const v1::Player& spectator : state.spectators) members.emplace_back(spectator.id());
  std::ranges::sort(members);
  const auto is_member = [&](std::string_view id) {
    return std::ranges::binary_search(members, id);
  };

  if (std::ranges::adjacent_find(members) != members.end()) return "nobody is in the room twice";
  if (std::ranges::any_of(std::views::keys(state.door.removed), is_member))
    return "a removed player stays out";
  if (std::ssize(state.seats) > state.config.seats()) return "no more sit than there are seats";
  if (state.host.id().empty() || IsBot(state.host)) return "the host is a person";
  if (state.in_match() && !state.game) return "a match has a game";
  if (state.pause.at && !state.in_match()) return "only a match is paused";
  if (state.match.round > state.match.rounds)
    return "a match has no more rounds than it began with";
  if (std::ranges::any_of(state.match.scores,
                          [](const v1::Score& score) { return score.points() < 0; })) {
    return "no score is negative";
  }
  return {};
}

}  // namespace parlour::room
