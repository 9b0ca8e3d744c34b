// `parlour ratings`: who is best at each game, and one player's recent matches.
#pragma once

#include <optional>
#include <string>

#include "client/console/commands/options.h"
#include "client/console/plain/keyboard.h"
#include "parlour/v1/room.pb.h"

namespace parlour::client {

struct Ranking {
  std::optional<v1::Game> game;  // Or all of them.
  std::string player;            // A name or an id.
  bool mine = false;
  Reach reach = Reach::kThisComputer;
};

Exit RunRatings(Options& options, const Ranking& ranking, bool json, Keyboard& keyboard);

}  // namespace parlour::client
