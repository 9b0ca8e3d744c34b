// What all the parts of the service share.
#pragma once

#include "server/service/players/alert_policy.h"
#include "server/service/players/authorizer.h"
#include "server/service/players/players.h"
#include "server/service/players/throttle.h"
#include "server/service/rooms/live_room.h"
#include "server/service/rooms/room_loader.h"
#include "server/service/stores.h"
#include "server/service/visibility.h"

namespace parlour {

struct ServiceContext {
  RoomContext& rooms;
  RoomLoader& loader;
  Players& players;
  Throttle& throttle;
  Authorizer& authorizer;
  const AlertPolicy& alerts;
  const Stores& stores;

  Visibility VisibleTo(const Caller& caller) const {
    return {rooms.rosters, caller.session ? caller.player().id() : ""};
  }

  // Call once the player's tokens have been deleted from the store. It ends their streams.
  void SignOut(const std::string& player, const Refusal& why) const {
    players.Revoke(player);
    for (const auto& room : rooms.directory.All()) room->EndStreams(why, player);
  }

  // The same for only those of the player's tokens whose ids `is_deleted` accepts.
  void SignOutTokens(const std::string& player, const Feed::TokenFilter& is_deleted) const {
    players.Reload(player);
    for (const auto& room : rooms.directory.All())
      room->EndStreams(SignedOut(), player, is_deleted);
  }
};

}  // namespace parlour
