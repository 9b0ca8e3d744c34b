#include "common/games/countdown/puzzle_table.h"

#include <algorithm>
#include <cctype>
#include <regex>

#include "common/lists/csv.h"
#include "common/text/number_list.h"
#include "common/text/text.h"

namespace parlour::countdown {
namespace {

std::vector<std::string> CellsOf(const std::string& line, char separator) {
  return SplitCells(separator == ' ' ? CleanLine(WithoutComment(line)) : line, separator);
}

}  // namespace

Result<std::vector<int>> ReadTargetOrTiles(const std::string& text) {
  if (const auto number = ReadInt(text)) return std::vector{*number};
  return ReadNumberList(text);
}

std::optional<PuzzleTable> PuzzleTable::FromHeader(const std::string& line) {
  static const std::regex kTarget(R"(.*\btarget\b[^\d]*|goal|total)");
  static const std::regex kTiles(
      R"((tile|card|large|small|big)s?( numbers?)?[ _]?\d?|numbers|nums|selection|(n|t|num|number)[ _]?\d|[a-f1-6])");
  const bool has_letters =
      std::ranges::any_of(line, [](unsigned char byte) { return std::isalpha(byte) != 0; });
  if (!has_letters || line.starts_with("# ") || line.starts_with("//")) return std::nullopt;
  PuzzleTable table;
  if (const auto at = line.find_first_of("\t;,|"); at != std::string::npos)
    table.separator_ = line[at];
  int named = 0;
  for (const std::string& cell : CellsOf(line, table.separator_)) {
    const std::string name = Folded(cell);
    const bool is_target = std::regex_match(name, kTarget);
    // A spreadsheet saves a title that is merged over several columns in the first of them.
    const bool is_merged =
        name.empty() && !table.columns_.empty() && table.columns_.back() == Column::kTiles;
    const bool is_tiles = is_merged || (!is_target && std::regex_match(name, kTiles));
    // "4 5 6 target 26" is a puzzle, and "1,2,3,target" a header.
    if (ReadInt(name) && ReadInt(name) != ++named) return std::nullopt;
    // Among spaces, any other word makes the line a sentence.
    if (table.separator_ == ' ' && (ReadInt(name) || (!is_target && !is_tiles)))
      return std::nullopt;
    table.columns_.push_back(is_target ? Column::kTarget : Column::kOther);
    if (is_tiles) table.columns_.back() = Column::kTiles;
  }
  const bool complete = std::ranges::count(table.columns_, Column::kTarget) == 1 &&
                        std::ranges::count(table.columns_, Column::kTiles) > 0;
  return complete ? std::optional(table) : std::nullopt;
}

Result<Puzzle> PuzzleTable::ReadRow(const std::string& line) const {
  const std::vector<std::string> cells = CellsOf(line, separator_);
  std::vector<Column> columns = columns_;
  // Under a header such as "tiles,target", the tiles may take several cells.
  if (cells.size() > columns.size() && std::ranges::count(columns, Column::kTiles) == 1) {
    columns.insert(std::ranges::find(columns, Column::kTiles), cells.size() - columns.size(),
                   Column::kTiles);
  }
  Puzzle puzzle;
  std::vector<int> targets;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].empty() || (at < columns.size() && columns[at] == Column::kOther)) continue;
    if (at >= columns.size()) {
      return Refuse(reason::kBadRequest, "It has {cells}, and the header names {columns}.",
                    "cells"_a = Amount(std::ssize(cells), "cell"), "columns"_a = columns.size(),
                    "detail"_a = "cells_unlike_header");
    }
    const auto numbers =
        columns[at] == Column::kTarget ? ReadTargetOrTiles(cells[at]) : ReadNumberList(cells[at]);
    PARLOUR_TRY(numbers);
    std::ranges::copy(*numbers,
                      std::back_inserter(columns[at] == Column::kTarget ? targets : puzzle.tiles));
  }
  if (targets.size() != 1)
    return Refuse(reason::kBadRequest, "The header's target column must hold one number.",
                  "detail"_a = "target_column");
  puzzle.target = targets.front();
  return puzzle;
}

}  // namespace parlour::countdown
