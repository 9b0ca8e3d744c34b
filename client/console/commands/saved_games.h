// The games in which this computer's players still have a seat.
#pragma once

#include <string>
#include <vector>

#include "client/console/api/saved_login.h"
#include "client/console/commands/options.h"
#include "parlour/v1/room_service.pb.h"

namespace parlour::client {

struct SavedGame {
  SavedLogin saved;
  v1::RoomSummary room;
};

// Asks each server at which a game is remembered, and forgets the games that are over. The options
// narrow it to one server or name. Seats that another console is using are left out.
std::vector<SavedGame> FindSavedGames(const Options& options);

std::vector<SavedLogin> LoginsInRoom(const std::string& code);

// The remembered server, ready to call. An own server is started if it has stopped.
ApiResult<Endpoint> Reopen(Endpoint server);

}  // namespace parlour::client
