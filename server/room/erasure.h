// Takes a player's name, or all that is personal to them, out of stored records.
#pragma once

#include <set>
#include <string>

#include "parlour/v1/rating_service.pb.h"
#include "server/games/game.h"

namespace parlour::room {

class Erasure {
 public:
  // `player` has the name that replaces their old ones. If they are to be forgotten, their chat and
  // alert addresses go too.
  Erasure(v1::Player player, bool forget);

  // In a room that the public can read, writes the player's alias in place of the new name.
  void KeepFromPublic() { keep_from_public_ = true; }

  const std::string& player_id() const { return player_.id(); }

  void AddOldName(const std::string& name);
  // Collects the player's old names and alert addresses. Show it all of a room's records first.
  void Study(Record record);

  void Apply(Record& record) const;
  void Apply(v1::Match& match) const;
  // Whether an alert that has not been sent yet must be dropped.
  bool Covers(const store::v1::Alert& alert) const;

 private:
  bool IsReplaced(const std::string& name) const;
  std::string WithoutOldNames(std::string text) const;

  v1::Player player_;
  std::string alias_;
  bool forget_;
  bool keep_from_public_ = false;
  std::set<std::string> old_names_;
  std::set<std::string> destinations_;  // Serialised.
};

}  // namespace parlour::room
