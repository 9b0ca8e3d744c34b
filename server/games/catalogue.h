// The games that the server can host.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "server/games/bot.h"
#include "server/games/game.h"

namespace parlour {

struct GameKind {
  // The game's field number, which is the same in a config, a move, an event and a result.
  int field;
  std::string_view name;

  // Fills in the defaults of the game's options, or refuses them.
  Result<> (*settle)(v1::RoomConfig& config);
  std::unique_ptr<Game> (*start)(const v1::RoomConfig& settled);

  // Puts a viewer's event, or the reveal of a round, into words.
  std::string (*describe_event)(const v1::Event& event);
  std::string (*describe_reveal)(const v1::RoundResult& result);

  BotMind bot;
};

std::span<const GameKind> Catalogue();

// Null if no game has this field number.
const GameKind* FindGame(int field);

}  // namespace parlour
