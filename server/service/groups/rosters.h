// A cache of who is in every group, so that a room can ask without waiting for the database.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <unordered_map>

#include "server/service/groups/group_store.h"

namespace parlour {

// Safe to call from any thread, and under a room's mutex.
class Rosters {
 public:
  // Where a player who was made from a group's list came from. It outlasts the group.
  struct Listing {
    std::string group;
    room::Roster::Member member;
  };

  // Blocks. Reads one group from the store again, or all of them if `group` is empty.
  Result<> Reload(GroupStore& store, const std::string& group = "");

  // An unknown group is like a deleted one.
  std::shared_ptr<const room::Roster> Of(const std::string& group) const;
  std::optional<Listing> ListingOf(const std::string& player) const;

  // The player under the name that they have in a room or a tournament. In their own group's it is
  // the list's name. Where the public can read, it is never the list's name.
  v1::Player NamedFor(v1::Player player, const std::string& group, bool is_public) const;

 private:
  std::mutex reloading_;  // So that an older reading never replaces a newer one.
  mutable std::shared_mutex mutex_;
  std::unordered_map<std::string, std::shared_ptr<const room::Roster>> by_group_;
  std::unordered_map<std::string, std::string> group_by_member_;
};

}  // namespace parlour
