#include "common/lists/csv.h"

#include <csv.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <utility>

#include "common/text/text.h"

namespace parlour {
namespace {

// A spreadsheet never reads such text as a formula, number, amount, time or error code.
bool BeginsWithLetter(std::string_view text) {
  return !text.empty() && u_isalpha(static_cast<UChar32>(SplitCharacters(text)[0].point)) != 0;
}

// "May 2", "sept1" and the like.
bool LooksLikeDate(std::string_view folded) {
  constexpr auto kMonths = std::to_array<std::string_view>(
      {"january", "february", "march", "april", "may", "june", "july", "august", "september",
       "october", "november", "december"});
  const auto word = folded.substr(0, folded.find_first_of(" -/.,0123456789"));
  return word.size() >= 3 && folded.find_first_of("0123456789") != std::string_view::npos &&
         std::ranges::any_of(kMonths, [word](auto month) { return month.starts_with(word); });
}

void DeleteParser(csv_parser* parser) {
  csv_free(parser);
  std::default_delete<csv_parser>()(parser);
}

}  // namespace

CsvParser::CsvParser(char separator) : parser_(new csv_parser, DeleteParser) {
  csv_init(parser_.get(), CSV_REPALL_NL);
  csv_set_delim(parser_.get(), separator);
}

std::optional<Cells> CsvParser::Parse(const std::string& line) {
  const auto on_cell = [](void* text, std::size_t size, void* self) {
    static_cast<CsvParser*>(self)->cells_.push_back(CleanLine({static_cast<char*>(text), size}));
  };
  const auto on_row = [](int /*end*/, void* self) {
    static_cast<CsvParser*>(self)->row_ended_ = true;
  };
  const std::string ended = line + '\n';
  csv_parse(parser_.get(), ended.data(), ended.size(), on_cell, on_row, this);
  if (!std::exchange(row_ended_, false)) return std::nullopt;
  return std::exchange(cells_, {});
}

Cells SplitCells(const std::string& line, char separator) {
  return CsvParser(separator).Parse(line).value_or(Cells{CleanLine(line)});
}

std::string TextCell(std::string_view text) {
  const std::string folded = Folded(text);
  const bool plain =
      BeginsWithLetter(text) && folded != "true" && folded != "false" && !LooksLikeDate(folded);
  std::string cell = plain ? "\"" : "\"'";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

}  // namespace parlour
