#include "common/games/countdown/puzzle_list.h"

#include "common/games/countdown/solver.h"
#include "common/text/number_list.h"
#include "common/text/text.h"

namespace parlour::countdown {

std::optional<ListedPuzzle> PuzzleList::Next() {
  if (is_workbook_) return std::nullopt;
  if (const auto checked = reader_.CheckIsNotWorkbook(); !checked) {
    is_workbook_ = true;
    unreturned_.push_back({{.number = 1}, checked.error()});
  }
  while (!is_workbook_ && (unreturned_.empty() || may_be_in_title_)) {
    const auto line = reader_.Next();
    if (!line) break;
    Read(*line);
  }
  if (unreturned_.empty()) return std::nullopt;
  ListedPuzzle first = std::move(unreturned_.front());
  unreturned_.pop_front();
  return first;
}

void PuzzleList::Read(const SavedLine& line) {
  constexpr std::size_t kLongestTitle = 10;
  if (auto header = line.too_long ? std::nullopt : PuzzleTable::FromHeader(line.text)) {
    table_ = std::move(header);
    if (std::exchange(may_be_in_title_, false)) unreturned_.clear();
    return;
  }
  const std::string typed(WithoutComment(line.text));
  const std::string text = CleanLine(typed);
  // Excel may name its separator on a line of its own.
  if (!line.too_long && (text.find_first_not_of(" ,;|\"[]-=:") == std::string::npos ||
                         text.starts_with("sep=") || text.starts_with("```")))
    return;
  Result<Puzzle> puzzle = table_ ? table_->ReadRow(line.text) : untabled_.Read(typed);
  const bool has_words =
      text.find_first_of("0123456789[") > 0 && text.find_first_of("#=") == std::string::npos;
  may_be_in_title_ = may_be_in_title_ && !puzzle && has_words && !line.too_long &&
                     unreturned_.size() < kLongestTitle;
  if (const Result<> checked = puzzle ? CheckPuzzle(*puzzle) : Ok{}; !checked)
    puzzle = checked.error();
  if (line.too_long) puzzle = LineTooLong();
  unreturned_.push_back({line, std::move(puzzle)});
}

Result<std::vector<ListedPuzzle>> ListOwnPuzzles(std::istream& file) {
  PuzzleList list(file);
  std::vector<ListedPuzzle> lines;
  while (auto listed = list.Next()) {
    if (std::ssize(lines) == kMostOwnPuzzles) return ListTooLong();
    lines.push_back(*std::move(listed));
    // The line may never end, so the rest of the list cannot be reached.
    if (const auto& [line, puzzle] = lines.back(); line.too_long)
      return OnLine(line, puzzle.error());
  }
  if (!lines.empty()) return lines;
  return Refuse(reason::kBadRequest,
                "The list has no puzzle. Write each as: 25 50 75 100 3 6 = 952",
                "detail"_a = "no_puzzles");
}

Result<std::vector<Puzzle>> ReadOwnPuzzles(std::istream& file) {
  const auto lines = ListOwnPuzzles(file);
  PARLOUR_TRY(lines);
  std::vector<Puzzle> puzzles;
  for (const auto& [line, puzzle] : *lines) {
    if (!puzzle) return OnLine(line, puzzle.error());
    puzzles.push_back(*puzzle);
  }
  return puzzles;
}

}  // namespace parlour::countdown
