// Reads puzzles from the rows of a table whose header names its columns.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/games/countdown/puzzle.h"
#include "common/result/result.h"

namespace parlour::countdown {

// As ReadNumberList, except that a lone number such as 1,500 is one number.
Result<std::vector<int>> ReadTargetOrTiles(const std::string& text);

class PuzzleTable {
 public:
  // Gives nothing unless the line names one target column and one or more tile columns.
  static std::optional<PuzzleTable> FromHeader(const std::string& line);

  Result<Puzzle> ReadRow(const std::string& line) const;

 private:
  enum class Column : std::uint8_t { kTarget, kTiles, kOther };

  char separator_ = ' ';
  std::vector<Column> columns_;
};

}  // namespace parlour::countdown
