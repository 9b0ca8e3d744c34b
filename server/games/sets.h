// How a game's puzzles are kept in sets and assignments, and summed up over a term.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "parlour/v1/teaching_service.pb.h"
#include "server/games/game.h"

namespace parlour {

struct EasiestWay {
  int level = 0;
  std::string expression;
};

// A game has sets if its options have a repeated field called `puzzles`. It then needs the first
// three hooks. Each `config` is resolved and has its puzzles, of which `index` names one.
struct SetPolicy {
  // The game's options without those that are not part of the puzzles.
  v1::RoomConfig (*puzzles_only)(const v1::RoomConfig& config) = nullptr;
  // Fills in the text and the level.
  void (*describe)(const v1::RoomConfig& config, int index, v1::SetPuzzle& puzzle) = nullptr;
  // The reveal of a round in which the players of these marks had all played the puzzle.
  v1::RoundResult (*reveal)(const v1::RoomConfig& config, int index,
                            std::span<const v1::Mark> marks) = nullptr;

  // In an assignment, adds what `reveal` will need to a mark, and takes out a withheld solution.
  void (*complete_mark)(const v1::RoundResult& result, bool withheld,
                        v1::Mark& mark) = [](const v1::RoundResult&, bool, v1::Mark&) {};

  // Null if the game has no levels and no operators.
  EasiestWay (*easiest_way)(const v1::Mark& mark) = nullptr;

  // Replaces the puzzles with random ones, and returns the attempts that the best built-in strategy
  // takes at each. If it is null, the game has no contests and needs neither of the next two.
  Result<std::vector<int>> (*deal_contest)(v1::RoomConfig& config, int count,
                                           Random& random) = nullptr;
  // Sets the options that a contest fixes, in a config that is not yet resolved.
  void (*set_contest_options)(v1::RoomConfig& config) = nullptr;
  // How many attempts a mark counts as.
  int (*attempts_counted)(const v1::RoomConfig& config, const v1::Mark& mark) = nullptr;
};

}  // namespace parlour
