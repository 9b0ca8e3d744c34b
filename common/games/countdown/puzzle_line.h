// Reads a puzzle from a line that has no header above it.
#pragma once

#include <string>
#include <vector>

#include "common/games/countdown/puzzle.h"
#include "common/result/result.h"

namespace parlour::countdown {

// Give it the lines in order, because earlier ones show whether a later one has lost its target.
class PuzzleLineReader {
 public:
  // The line has no comment. The puzzle's numbers are not checked against any limit.
  Result<Puzzle> Read(const std::string& text);

 private:
  Result<Puzzle> ReadAnnotated(const std::string& text);
  Result<Puzzle> ReadUnmarked(const std::string& text, const std::vector<int>& numbers);

  bool had_six_tiles_ = false;
  bool had_last_cell_filled_ = false;
};

}  // namespace parlour::countdown
