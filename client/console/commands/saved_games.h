// The games in which this computer's players still have a seat.
#pragma once

#include <string>
#include <vector>

#include "client/console/api/api_client.h"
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

// Asks the server in which rooms the signed-in player sits, and saves their codes in the file.
ApiResult<std::vector<v1::RoomSummary>> RefreshSavedGames(LoginFile& file, const ApiClient& api);

std::vector<SavedLogin> LoginsInRoom(const std::string& code);

// The remembered server, ready to call. One that the console had started is restarted if it has
// stopped.
ApiResult<Endpoint> Reopen(Endpoint server);

}  // namespace parlour::client
