#include "common/games/lock/combination_list.h"

#include "common/text/number_list.h"
#include "common/text/text.h"

namespace parlour::lock {
namespace {

// A spreadsheet may quote a cell, or mark it as text with an apostrophe or an equals sign.
Result<Digits> ReadCombination(const Shape& shape, std::string text) {
  std::erase_if(text, [](char letter) {
    return std::string_view("\"'=;").find(letter) != std::string::npos;
  });
  auto digits = ReadDigits(shape, text);
  if (digits) PARLOUR_TRY(CheckCombination(shape, *digits));
  return digits;
}

}  // namespace

Result<std::vector<ListedCombination>> ListCombinations(std::istream& file, const Shape& shape) {
  PARLOUR_TRY(CheckShape(shape));
  LineReader reader(file, kLongestPuzzleLine);
  PARLOUR_TRY(reader.CheckIsNotWorkbook());
  std::vector<ListedCombination> lines;
  while (const auto line = reader.Next()) {
    if (line->too_long) return OnLine(*line, LineTooLong());
    const std::string text = CleanLine(WithoutComment(line->text));
    if (text.find_first_not_of(" ,;\"") == std::string::npos) continue;
    if (std::ssize(lines) == kMostOwnPuzzles) return ListTooLong();
    lines.push_back({*line, ReadCombination(shape, text)});
  }
  if (!lines.empty()) return lines;
  return Refuse(reason::kBadRequest, "The list has no combination. Write each as: 0042",
                "detail"_a = "no_combinations");
}

}  // namespace parlour::lock
