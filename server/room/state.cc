#include "server/room/state.h"

#include <algorithm>

#include "common/text/text.h"

namespace parlour::room {
namespace {

auto Called(const std::string& id_or_name) {
  return [&id_or_name, name = Folded(id_or_name)](const v1::Player& player) {
    return player.id() == id_or_name || Folded(player.name()) == name;
  };
}

}  // namespace

v1::GroupRole State::RoleOf(const std::string& player_id) const {
  const auto found = door.roles.find(player_id);
  return found == door.roles.end() ? v1::GROUP_ROLE_UNSPECIFIED : found->second;
}

bool State::MayHost(const std::string& player_id) const {
  if (rules().hosting == Hosting::kOrganisers) return InCharge(player_id);
  return rules().hosting != Hosting::kServer && player_id == host.id();
}

bool State::InCharge(const std::string& player_id) const {
  if (!origin.group.empty()) return RoleOf(player_id) == v1::GROUP_ROLE_ORGANISER;
  return !rules().contest && player_id == origin.maker;
}

const Seat* State::SeatOf(const std::string& player_id) const {
  const auto found =
      std::ranges::find_if(seats, [&](const Seat& seat) { return seat.player.id() == player_id; });
  return found == seats.end() ? nullptr : &*found;
}

bool State::IsSpectator(const std::string& player_id) const {
  return std::ranges::any_of(spectators,
                             [&](const v1::Player& player) { return player.id() == player_id; });
}

bool State::IsMember(const std::string& player_id) const {
  return SeatOf(player_id) != nullptr || IsSpectator(player_id);
}

const v1::Player* State::Member(const std::string& player_id) const {
  if (const Seat* seat = SeatOf(player_id)) return &seat->player;
  const auto spectator = std::ranges::find(spectators, player_id, &v1::Player::id);
  return spectator == spectators.end() ? nullptr : &*spectator;
}

const v1::Player* State::MemberOrDeparted(const std::string& player_id) const {
  const auto left = std::ranges::find(door.departed, player_id, &v1::Player::id);
  return left == door.departed.end() ? Member(player_id) : &*left;
}

const v1::Player* FindCalled(const PlayerList& players, const std::string& id_or_name) {
  const auto found = std::ranges::find_if(players, Called(id_or_name));
  return found == players.end() ? nullptr : &*found;
}

const v1::Player* State::MemberCalled(const std::string& id_or_name) const {
  const auto seat = std::ranges::find_if(seats, Called(id_or_name), &Seat::player);
  return seat != seats.end() ? &seat->player : FindCalled(spectators, id_or_name);
}

RoomName State::NameOf(const v1::Player& player) const {
  const auto found = order.names.find(player.id());
  return found == order.names.end() ? RoomName{.name = player.name()} : found->second;
}

PlayerList State::Removed() const {
  PlayerList players;
  for (const auto& [player_id, removal] : door.removed) {
    if (removal.name.hidden) continue;  // They have been forgotten since.
    v1::Player& player = players.emplace_back();
    player.set_id(player_id);
    player.set_name(removal.name.name);
  }
  return players;
}

int State::ScoreOf(const std::string& player_id) const {
  const auto found = std::ranges::find_if(
      match.scores, [&](const v1::Score& score) { return score.player().id() == player_id; });
  return found == match.scores.end() ? 0 : found->points();
}

int State::CountContenders() const {
  return static_cast<int>(std::ranges::count_if(match.starters, [this](const v1::Player& player) {
    return SeatOf(player.id()) != nullptr && !match.forfeited.contains(player.id());
  }));
}

void State::Forfeit(const std::string& player_id) {
  if (in_contest() && CountContenders() > 1 &&
      std::ranges::count(match.starters, player_id, &v1::Player::id) > 0) {
    match.forfeited.insert(player_id);
  }
}

}  // namespace parlour::room
