// Changes the names of players inside any message of the API.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "parlour/v1/player.pb.h"

namespace parlour {

// What a room now calls a player whose name there is not simply the one that they came with.
struct RoomName {
  std::string name;
  bool given = false;    // The room or its host chose it, so the player cannot change it.
  bool hidden = false;   // It stands in for their real name, and their chat is hidden too.
  bool removed = false;  // They are also left out of the results of matches.
  std::string real;      // If `name` is generated or hidden. Only for those in charge of the room.
};

using Names = std::map<std::string, RoomName>;  // By player id.

// Calls `visit` with each player at any depth in the message.
void ForEachPlayer(google::protobuf::Message& message,
                   const std::function<void(v1::Player&)>& visit);

// Gives each of these players their new name.
void RenamePlayers(const Names& names, google::protobuf::Message& message);

}  // namespace parlour
