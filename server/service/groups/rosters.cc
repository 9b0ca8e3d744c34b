#include "server/service/groups/rosters.h"

#include "server/room/naming.h"

namespace parlour {

Result<> Rosters::Reload(GroupStore& store, const std::string& group) {
  const std::scoped_lock reloading(reloading_);
  auto stored = store.ReadRosters(group);
  PARLOUR_TRY(stored);
  const std::scoped_lock lock(mutex_);
  if (group.empty()) {
    by_group_.clear();
    group_by_member_.clear();
  } else if (const auto old = by_group_.extract(group)) {
    for (const auto& [player, member] : old.mapped()->members) group_by_member_.erase(player);
  }
  for (auto& [id, roster] : *stored) {
    for (const auto& [player, member] : roster.members) group_by_member_[player] = id;
    by_group_[id] = std::make_shared<const room::Roster>(std::move(roster));
  }
  return Ok{};
}

std::shared_ptr<const room::Roster> Rosters::Of(const std::string& group) const {
  const std::shared_lock lock(mutex_);
  const auto found = by_group_.find(group);
  return found == by_group_.end() ? std::make_shared<const room::Roster>() : found->second;
}

std::optional<Rosters::Listing> Rosters::ListingOf(const std::string& player) const {
  const std::shared_lock lock(mutex_);
  const auto found = group_by_member_.find(player);
  if (found == group_by_member_.end()) return std::nullopt;
  return Listing{found->second, by_group_.at(found->second)->members.at(player)};
}

v1::Player Rosters::NamedFor(v1::Player player, const std::string& group, bool is_public) const {
  const auto listing = ListingOf(player.id());
  if (!listing) return player;
  if (listing->group == group) {
    player.set_name(listing->member.name);
  } else if (is_public && player.name() == listing->member.name) {
    player.set_name(room::AliasOf(player.id()));
  }
  return player;
}

}  // namespace parlour
