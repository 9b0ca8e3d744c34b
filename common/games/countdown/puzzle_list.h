// Reads a list of puzzles, one a line, as people type it and spreadsheets save it.
#pragma once

#include <cstddef>
#include <optional>

#include "common/base/result.h"
#include "common/base/text_file.h"
#include "common/games/countdown/puzzle.h"
#include "common/games/countdown/puzzle_table.h"

namespace parlour::countdown {

inline constexpr std::size_t kLongestPuzzleLine = 1'000;

// Give it the lines in order, because a header and earlier rows show what a later one means.
class PuzzleList {
 public:
  // Gives nothing for a blank line, a comment or a header. A line that may well mean two things is
  // refused as AMBIGUOUS. The puzzle's numbers are not checked against any limit.
  Result<std::optional<Puzzle>> Read(const SavedLine& line);

 private:
  Result<Puzzle> ReadAnnotated(const std::string& text);
  Result<Puzzle> ReadUnmarked(const std::string& text, const std::vector<int>& numbers);

  std::optional<PuzzleTable> table_;
  bool had_six_tiles_ = false;
  bool had_last_cell_filled_ = false;
};

inline constexpr std::size_t kMostOwnPuzzles = 100;

// Reads a whole list for a match. A refusal names the first line at fault.
Result<std::vector<Puzzle>> ReadOwnPuzzles(std::istream& file);

}  // namespace parlour::countdown
