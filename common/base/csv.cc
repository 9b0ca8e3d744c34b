#include "common/base/csv.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <boost/tokenizer.hpp>

#include "common/base/text.h"

namespace parlour {
namespace {

// A spreadsheet never reads such text as a formula, number, amount, time or error code.
bool BeginsWithLetter(std::string_view text) {
  utf8proc_int32_t first = 0;
  utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                   &first);
  const utf8proc_category_t category = utf8proc_category(first);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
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

}  // namespace

std::vector<std::string> SplitCells(const std::string& line, char separator) {
  const boost::escaped_list_separator<char> syntax("", std::string(1, separator), "\"");
  std::vector<std::string> cells;
  for (const std::string& cell : boost::tokenizer(line, syntax)) cells.push_back(CleanLine(cell));
  return cells;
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
