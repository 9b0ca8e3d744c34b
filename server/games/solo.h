// How a game is played alone: in training, and as a day's puzzle.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "parlour/v1/training_service.pb.h"
#include "server/games/game.h"

namespace parlour {

// The kind of puzzle under which a player's progress counts a round.
struct PuzzleKind {
  std::vector<int> order;  // Kinds are listed by this.
  std::string label = "any";
  v1::RoomConfig options;  // Only those that the label names.
};

// Every span holds one player's training marks in every game, oldest first.
struct SoloPolicy {
  // Sets the options of a day's puzzle. If it is null, the game has no daily puzzle and needs
  // neither of the next two.
  void (*set_daily_options)(v1::RoomConfig& config) = nullptr;
  std::string_view daily_title;
  std::string (*describe_daily_mark)(const v1::Mark& mark) = nullptr;

  // Sets the options that training fixes, or refuses those that it cannot have.
  Result<> (*set_training_options)(v1::RoomConfig& config) = [](v1::RoomConfig&) {
    return Result<>(Ok{});
  };
  // Adds a set's puzzles to a resolved config. If it is null, the room deals them as usual.
  void (*deal_training)(v1::RoomConfig& config, std::span<const v1::Mark> marks,
                        Random& random) = nullptr;

  PuzzleKind (*kind_of)(const v1::Mark& mark) = [](const v1::Mark&) { return PuzzleKind(); };
  // Adds the figures that only this game has.
  void (*add_progress)(std::span<const v1::Mark> marks, v1::GetProgressResponse& progress) =
      [](std::span<const v1::Mark>, v1::GetProgressResponse&) {};
};

}  // namespace parlour
