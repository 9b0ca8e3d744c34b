#include "common/games/countdown/puzzle_line.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <regex>
#include <span>

#include "common/games/countdown/puzzle_table.h"
#include "common/lists/csv.h"
#include "common/text/number_list.h"
#include "common/text/text.h"

namespace parlour::countdown {
namespace {

using Numbers = std::vector<int>;

// Whether either set of rules deals this number as a tile.
bool IsDealt(int number) {
  return (number >= 1 && number <= 13) || (number > 0 && number <= 100 && number % 25 == 0);
}

std::regex Pattern(const char* text) { return std::regex(text, std::regex::icase); }

// Drops a bullet, a label such as "3.", "b)" or "Round 2:", and a closing note in brackets.
std::string WithoutNotes(const std::string& text) {
  static const std::regex kNotes = Pattern(
      R"(^(-|\*|•) |^\(?(\d+|[a-z])[.)] |^(q|question|puzzle|round|game|no\.?) ?\d+( ?[:.)]| -)? )"
      R"(| \((?!target)[a-z][^()]*\)$|\band\b)");
  return std::regex_replace(text, kNotes, "");
}

// The parts of a line between its marks, such as "=" or "from", each with the mark before it.
struct Part {
  std::string mark;
  std::string text;
};

std::vector<Part> SplitAtMarks(const std::string& text) {
  static const std::regex kMarks = Pattern(
      R"(((?:\b(?:use|target|goal|total|makes?|get|reach|to|from|using|with|tiles|numbers|cards)\b|=>|->|→|[:=(){}])[ ",]*)+)");
  std::vector<Part> parts;
  std::string mark;
  bool is_mark = false;
  for (std::sregex_token_iterator token(text.begin(), text.end(), kMarks, {-1, 0}), end;
       token != end; ++token) {
    const std::string piece = token->str();
    if (std::exchange(is_mark, !is_mark)) {
      mark += Folded(piece);
    } else if (piece.find_first_not_of(" ,;|\"[]") != std::string::npos) {
      parts.push_back({std::exchange(mark, {}), piece});
    }
  }
  return parts;
}

bool Says(const std::string& mark, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return mark.find(word) != std::string::npos; });
}

Refusal MayBeEither(int first, std::span<const int> rest, std::string_view other_reading) {
  return Refuse(reason::kAmbiguous,
                "Is {first} the target? If so, write {if_target}. If not, write {other_reading}.",
                "first"_a = first,
                "if_target"_a = fmt::format("{} = {}", fmt::join(rest, " "), first),
                "other_reading"_a = other_reading, "detail"_a = "first_may_be_target");
}

std::string Marked(std::span<const int> numbers) {
  return fmt::format("{} = {}", fmt::join(numbers.first(numbers.size() - 1), " "), numbers.back());
}

// Takes two parts, of which one must be a single number.
Result<Puzzle> ReadMarked(const Part& left, const Part& right) {
  const bool named_first = Says(left.mark, {"target", "goal", "total", "make", "get", "reach"}) ||
                           Says(right.mark, {"from", "using", "with", "tiles", "numbers", "cards"});
  auto first = ReadNumberList(left.text);
  auto second = ReadNumberList(right.text);
  // A comma marks thousands only if the target cannot be found otherwise.
  if ((!first || first->size() != 1) && (!second || second->size() != 1)) {
    if (const auto number = ReadInt(right.text); number && !named_first) {
      second = Numbers{*number};
    } else {
      first = ReadTargetOrTiles(left.text);
    }
  }
  PARLOUR_TRY(first);
  PARLOUR_TRY(second);
  if (second->size() == 1 && !named_first) return Puzzle{*first, second->front()};
  if (first->size() != 1 || second->empty()) {
    return Refuse(reason::kBadRequest, "A puzzle has one target. Write it as in 4 5 6 = 26.",
                  "detail"_a = "one_target");
  }
  // In "3: 4 5 6 26" the 3 may be the puzzle's number in the list.
  const bool may_be_label = !named_first && right.mark == ":" && first->front() < second->back() &&
                            (!IsDealt(second->back()) || first->front() < 10);
  if (may_be_label && second->size() == 7)
    return Puzzle{{second->begin(), second->end() - 1}, second->back()};
  if (may_be_label) return MayBeEither(first->front(), *second, Marked(*second));
  return Puzzle{*second, first->front()};
}

// Whether the line's cells group its numbers as no puzzle would. Only tiles share a cell, and then
// no lone number comes before the target.
bool HasOddCells(const std::string& text, std::size_t numbers) {
  const std::size_t strong = text.find_first_of("\t;|");
  const bool is_typed = strong == std::string::npos && text.find('"') == std::string::npos;
  std::vector<std::size_t> counts;
  for (const std::string& cell :
       SplitCells(text, strong == std::string::npos ? ',' : text[strong])) {
    const auto inside = is_typed ? ReadNumberList(cell) : ReadTargetOrTiles(cell);
    if (inside && !inside->empty()) counts.push_back(inside->size());
  }
  // People type "4, 5, 6 26".
  if (counts.size() < 2 || std::ranges::max(counts) <= (is_typed ? 2U : 1U))
    return counts.size() >= 2 && std::reduce(counts.begin(), counts.end()) != numbers;
  return counts.back() != 1 || std::ranges::count(counts, 1U) != 1;
}

// Square brackets round several numbers hold the tiles, wherever they stand in the line.
Result<Puzzle> ReadBracketed(const std::string& inside, const std::string& outside) {
  const auto tiles = ReadNumberList(inside);
  const auto others = ReadNumberList(outside);
  PARLOUR_TRY(tiles);
  PARLOUR_TRY(others);
  if (others->size() == 1) return Puzzle{*tiles, others->front()};
  return Refuse(reason::kAmbiguous, "Which number is the target? Write it as in {example}.",
                "example"_a = fmt::format("{} = 26", fmt::join(*tiles, " ")),
                "detail"_a = "which_target");
}

}  // namespace

Result<Puzzle> PuzzleLineReader::Read(const std::string& text) {
  const auto numbers =
      text.find('[') == std::string::npos ? ReadNumberList(text) : Refusal{reason::kSyntax};
  auto puzzle = numbers ? ReadUnmarked(text, *numbers) : ReadAnnotated(text);
  had_six_tiles_ = had_six_tiles_ || (puzzle && puzzle->tiles.size() == 6);
  return puzzle;
}

Result<Puzzle> PuzzleLineReader::ReadAnnotated(const std::string& text) {
  constexpr std::string_view kCure = "Write a puzzle as in 4 5 6 = 26, or begin a comment with #.";
  static const std::regex kBracketed(R"(^(.*)\[(.*\d[ ,;]+\d.*)\](.*)$)");
  const std::string bare = WithoutNotes(CleanLine(text));
  std::vector<Part> parts = SplitAtMarks(bare);
  if (parts.size() == 3 && ReadInt(parts[0].text) && parts[1].mark.starts_with(':'))
    parts.erase(parts.begin());
  if (parts.size() == 2) return ReadMarked(parts[0], parts[1]);
  if (parts.size() != 1)
    return Refuse(reason::kBadRequest, "{cure}", "cure"_a = kCure, "detail"_a = "not_a_puzzle");
  const auto numbers = ReadNumberList(bare);
  if (!numbers)
    return Refuse(reason::kBadRequest, "{cause} {cure}", "cause"_a = numbers.error().message,
                  "cure"_a = kCure, "detail"_a = "not_a_puzzle");
  std::smatch found;
  if (std::regex_match(bare, found, kBracketed)) {
    const std::string outside = found.str(1) + " " + found.str(3);
    if (outside.find_first_of("0123456789") != std::string::npos)
      return ReadBracketed(found.str(2), outside);
  }
  return ReadUnmarked(text, *numbers);
}

// With no mark the last number is the target, unless the line looks as if it means something else.
Result<Puzzle> PuzzleLineReader::ReadUnmarked(const std::string& text, const Numbers& numbers) {
  if (numbers.size() < 2)
    return Refuse(reason::kBadRequest, "Give the tiles and then the target, not just one number.",
                  "detail"_a = "one_number");
  const int first = numbers.front();
  const int last = numbers.back();
  const std::span rest = std::span(numbers).subspan(1);
  const bool rest_dealt = std::ranges::all_of(rest, IsDealt);
  const bool too_small_to_be_dealt = last < 10;
  if (HasOddCells(text, numbers.size()))
    return Refuse(reason::kAmbiguous, "Which numbers are the tiles? Write it as in 4 5 6 = 26.",
                  "detail"_a = "which_tiles");
  if (rest_dealt && rest.size() > 1 && first > last &&
      (!IsDealt(first) || (rest.size() == 6 && first > 13 && too_small_to_be_dealt))) {
    return MayBeEither(first, rest, Marked(numbers));
  }
  static const std::regex kEmptyLastCell(R"([,;\t]("")? *$)");
  const bool last_cell_empty = std::regex_search(text, kEmptyLastCell);
  const bool all_dealt = rest_dealt && IsDealt(first);
  if (all_dealt &&
      ((numbers.size() == 6 && (too_small_to_be_dealt || had_six_tiles_ || last_cell_empty)) ||
       (last_cell_empty && had_last_cell_filled_))) {
    return Refuse(reason::kAmbiguous,
                  "The target seems to be missing. Add it, or if it is {target}, write {line}.",
                  "target"_a = last, "line"_a = Marked(numbers), "detail"_a = "target_missing");
  }
  static const std::regex kThousands(R"(^[^,]*\d [^,]* \d{1,3},\d{3} *$)");
  if (std::regex_search(text, kThousands)) {
    return Refuse(reason::kAmbiguous,
                  "A comma separates numbers here. Write the target without one, or after =.",
                  "detail"_a = "comma_in_number");
  }
  had_last_cell_filled_ = had_last_cell_filled_ || !last_cell_empty;
  return Puzzle{{numbers.begin(), numbers.end() - 1}, last};
}

}  // namespace parlour::countdown
