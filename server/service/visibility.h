// Decides whether one caller may see a player, a room, a match or a tournament. Every read asks it.
#pragma once

#include <string>

#include "parlour/v1/rating_service.pb.h"
#include "parlour/v1/tournament_service.pb.h"
#include "server/service/groups/rosters.h"

namespace parlour {

class Visibility {
 public:
  // `viewer` is a player's id, or empty for a caller without a token.
  Visibility(const Rosters& rosters, std::string viewer)
      : rosters_(rosters), viewer_(std::move(viewer)) {}

  // As Roster::RoleOf, and unspecified if `group` is empty.
  v1::GroupRole RoleIn(const std::string& group) const;
  bool Runs(const std::string& group) const { return RoleIn(group) == v1::GROUP_ROLE_ORGANISER; }
  // Whether the viewer may see what is the group's. Everybody may see what is no group's.
  bool MaySeeInto(const std::string& group) const;

  bool MaySee(const v1::Player& player) const;
  bool MaySee(const v1::Match& match) const;
  bool MaySee(const v1::Tournament& tournament) const;
  Result<> CheckMayRead(const room::State& state) const;

  // A player whom the viewer may see, under their name for ratings and tables.
  v1::Player ForTable(const v1::Player& player) const;
  // Gives an alias to each member in the message whose name in their list the viewer may not see.
  void HideListNames(google::protobuf::Message& message) const;
  void HideListName(v1::Player& player) const;

 private:
  const Rosters& rosters_;
  std::string viewer_;
};

}  // namespace parlour
