// What all the parts of the service share.
#pragma once

#include "server/service/players/players.h"
#include "server/service/players/throttle.h"
#include "server/service/rooms/live_room.h"
#include "server/service/rooms/room_loader.h"
#include "server/service/stores.h"

namespace parlour {

struct ServiceContext {
  RoomContext& rooms;
  RoomLoader& loader;
  Players& players;
  Throttle& throttle;
  const Stores& stores;
  const std::function<bool()>& has_password;  // Whether making a player needs one.

  // Call once the player's tokens have been deleted from the store. It ends their streams.
  void SignOut(const std::string& player, const Refusal& why) const {
    players.Revoke(player);
    for (const auto& room : rooms.directory.All()) room->EndStreams(why, player);
  }
};

}  // namespace parlour
