// Reads a Countdown puzzle from a console's screen.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "common/games/countdown/puzzle.h"
#include "tests/support/console.h"

namespace parlour::test {

inline countdown::Puzzle ReadDeal(Console& player) {
  std::istringstream deal(player.LineAfter("Make "));
  countdown::Puzzle puzzle{.tiles = std::vector<int>(6)};
  std::string from;
  deal >> puzzle.target >> from;
  for (int& tile : puzzle.tiles) deal >> tile;
  return puzzle;
}

}  // namespace parlour::test
