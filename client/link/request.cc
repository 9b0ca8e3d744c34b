#include "client/link/request.h"

#include <algorithm>
#include <string>

#include "common/base/text.h"

namespace parlour::client {
namespace {

bool HasMember(const v1::Room& room, const std::string& who) {
  const auto meant = [&](const v1::Player& player) {
    return player.id() == who || Folded(player.name()) == Folded(who);
  };
  return std::ranges::any_of(room.seats(), meant, &v1::Seat::player) ||
         std::ranges::any_of(room.spectators(), meant);
}

}  // namespace

bool HasComeAbout(const Request& request, const v1::Room& seen, const v1::Room& now) {
  if (std::holds_alternative<v1::StartMatchRequest>(request)) return now.match() > seen.match();
  if (std::holds_alternative<v1::EndRoundRequest>(request)) {
    return now.round() != seen.round() || now.phase() != seen.phase();
  }
  const auto* removal = std::get_if<v1::RemovePlayerRequest>(&request);
  return removal != nullptr && HasMember(seen, removal->player()) &&
         !HasMember(now, removal->player());
}

}  // namespace parlour::client
