// What players are called now, for lists that are read without loading a room.
#pragma once

#include <optional>
#include <string>

#include "server/games/game.h"
#include "server/store/sqlite.h"

namespace parlour::store {

// Each of these runs inside its caller's transaction.

// Notes a name that the record gives or takes back, if it does either.
void StoreRoomName(Database& database, std::int64_t room_key, const Record& record);

// The player's name in the group's list, or else their own. Nothing if they have no account.
std::optional<std::string> NameInGroup(Database& database, const std::string& player,
                                       const std::string& group);

// Those of the players in the message.
Names NamesInRoom(Database& database, std::int64_t room_key, const std::string& group,
                  google::protobuf::Message& message);

}  // namespace parlour::store
