// The games that the server can host, and the hooks through which a room asks about them.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/games/bot.h"
#include "server/games/game.h"
#include "server/games/sets.h"
#include "server/games/solo.h"

namespace parlour {

struct GameKind {
  // The game's field number and name, which are the same in a config, move, event and result.
  int field;
  std::string_view name;

  std::unique_ptr<Game> (*start)(const v1::RoomConfig& resolved);

  // Each returns a sentence: about one of the game's events, or about a round's revealed secrets.
  std::string (*describe_event)(const v1::Event& event);
  std::string (*describe_reveal)(const v1::RoundResult& result);

  // A mark for each player who could score in a round that counted. It fills in the player and what
  // the reveal says of them.
  std::vector<v1::Mark> (*marks)(const v1::Event::RoundStarted& round,
                                 const v1::RoundResult& result);

  // Writes a mark's `puzzle`, `answer` and `kind` from its data.
  void (*word_mark)(v1::Mark& mark);

  BotPolicy bot;
  SoloPolicy solo;
  SetPolicy sets;

  // Refuses puzzles that cannot be played or dealt. The game's table in common/options checks the
  // other options.
  Result<> (*check_puzzles)(const v1::RoomConfig& resolved) = [](const v1::RoomConfig&) {
    return Result<>(Ok{});
  };

  // Fills in the move by which an owner answers the link in an alert. Null if the game's alerts
  // have no link.
  void (*allow_by_link)(const v1::AllowByLinkRequest& request,
                        v1::SubmitMoveRequest& move) = nullptr;

  Result<> (*check_bots_may_sit)(const v1::RoomConfig& resolved) = [](const v1::RoomConfig&) {
    return Result<>(Ok{});
  };

  // Whether deciding this move takes too long for a thread that serves calls.
  bool (*is_slow)(const v1::SubmitMoveRequest& move) = [](const v1::SubmitMoveRequest&) {
    return false;
  };

  // Whether a host who has no seat may make this move.
  bool (*host_may_move_unseated)(const v1::SubmitMoveRequest& move) =
      [](const v1::SubmitMoveRequest&) { return false; };
};

// The first is played when a config names no game.
std::span<const GameKind> Catalogue();

// The game of a training config that names none.
const GameKind& UsualTrainingGame();

// Null if no game has this field number.
const GameKind* FindGame(int field);

// The number of the game's field in a Room.
int ViewFieldOf(const GameKind& game);

}  // namespace parlour
