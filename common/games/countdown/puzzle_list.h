// Reads a list of puzzles, one a line, as people type it and spreadsheets save it.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>

#include "common/games/countdown/puzzle_line.h"
#include "common/games/countdown/puzzle_table.h"
#include "common/lists/puzzle_lists.h"
#include "common/result/result.h"

namespace parlour::countdown {

struct ListedPuzzle {
  SavedLine line;
  Result<Puzzle> puzzle;  // A line that may well mean two things is refused as AMBIGUOUS.
};

class PuzzleList {
 public:
  explicit PuzzleList(std::istream& input) : reader_(input, kLongestPuzzleLine) {}

  // Passes over blank lines, comments, headers and a title above the first header. It waits for a
  // further line only to learn whether it has read such a title.
  std::optional<ListedPuzzle> Next();

 private:
  void Read(const SavedLine& line);

  LineReader reader_;
  std::optional<PuzzleTable> table_;
  PuzzleLineReader untabled_;
  std::deque<ListedPuzzle> unreturned_;
  bool may_be_in_title_ = true;
  bool is_workbook_ = false;
};

// Reads the list for a match, which has 1 to kMostOwnPuzzles lines. Some of them may be bad.
Result<std::vector<ListedPuzzle>> ListOwnPuzzles(std::istream& file);

// A refusal names the first line at fault.
Result<std::vector<Puzzle>> ReadOwnPuzzles(std::istream& file);

}  // namespace parlour::countdown
